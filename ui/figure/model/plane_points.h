#pragma once

#include "core/results/panel_result.h"
#include "ui/figure/model/figure.h"

namespace ballast {

/// Where a panel's points lie in the picture. Data with one feature has no height to show, so
/// there each kind of point gets a lane of its own.
struct PlanePoints {
    /// By row of the working data.
    Points real;
    Points synthetic;
    /// Where transport started from, and the synthetic point that each became. Those rise.
    Points prior;
    Indices transported;
    /// The prior is drawn beside the data, and not where it is.
    bool priorIsAside = false;

    explicit PlanePoints(const Workspace& workspace);
    /// See `Setup::priorPlace`.
    explicit PlanePoints(const PanelResult& result, const std::optional<Spot>& priorPlace = {});

    /// None for a point that was not transported.
    std::optional<QPointF> priorOf(Index point) const;
    /// Forgets the synthetic points from this one on.
    void keepFirst(Index count);

    Points of(const Indices& rows) const;
    Index rows() const { return std::ssize(real) + std::ssize(synthetic); }
    /// Rows go on past the real points into the synthetic ones.
    QPointF operator[](Index row) const {
        return row < std::ssize(real) ? real[row] : synthetic[row - real.size()];
    }
};

/// Corners of where the usual prior would be drawn, and of the synthetic points' lane if they have
/// one.
Points roomForPrior(const Workspace& workspace, const Points& real);
/// A place in the plane as a `Setup::priorPlace`.
Spot asPriorPlace(const Points& real, QPointF place);

Points asPoints(const std::vector<std::array<double, 2>>& places);
QPointF meanOf(const Points& points);

/// Minority or Majority for a row of the data, and Synthetic for a row past its end.
Ink kindOfRow(const Dataset& data, Index row);

/// Where the model's score is `level`, in the plane.
Line levelLine(const Workspace& workspace, const LinearModel& model, double level = 0);

} // namespace ballast
