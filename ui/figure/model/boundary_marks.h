#pragma once

#include "core/results/panel_result.h"
#include "ui/figure/model/figure.h"

namespace ballast {

using LayeredMarks = std::vector<std::pair<Layer, Mark>>;

/// Where scores on the plane of the workspace are above a level.
Region regionAbove(const Workspace& workspace, SharedPlaneScores scores, double level);

/// The area above a Line or the border of a Region.
Geometry areaAbove(Geometry edge);
Mark sideMark(Geometry edge, const MarkStyle& look = sideLook);

/// Where classes are kept apart: the shade of each one's region, or the borders between them.
/// Until the points have `arrived`, they are those of the classifier on the plain data.
LayeredMarks regionShades(const PanelResult& result, bool arrived);
LayeredMarks regionBorders(const PanelResult& result, bool arrived, bool namesClassifier);

/// The classifier of a result, as marks with their layers.
class ClassifierMarks {
public:
    /// `share` is how far it has come from the classifier on the plain data, at its own threshold.
    ClassifierMarks(const PanelResult& result, FixedThreshold threshold, double share);

    Geometry edgeAt(double level) const;
    Mark side() const { return sideMark(edgeAt(cut_)); }
    /// Steps of the probability, or without one, of the score.
    LayeredMarks bands() const;
    LayeredMarks boundaryBefore() const;
    /// With any margins. Its entry in the legend may name the classifier.
    LayeredMarks boundary(bool namesClassifier) const;

private:
    const PanelResult& result_;
    Decision decision_;
    /// One or the other is set.
    std::optional<LinearModel> hyperplane_;
    SharedPlaneScores curved_;
    /// Set if the hyperplane is flat. Its w is then rounding noise.
    std::optional<double> flatScore_;
    double cut_;
    QString slice_;
};

} // namespace ballast
