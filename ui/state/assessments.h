#pragma once

#include "core/results/assessment.h"
#include "core/results/rows/written_rows.h"
#include "ui/figure/compose/panel_view.h"
#include "ui/state/live_results.h"
#include "ui/state/previewed_work.h"

#include <QTimer>

namespace ballast {

/// Scores the live results. It starts only while the picture is at rest, works on one panel at a
/// time, and gives way to a drag, so that it does not delay the picture.
class Assessments : public QObject {
    Q_OBJECT

public:
    Assessments(const Document& document, const LiveResults& live);

    /// Null until it has arrived for the result that the panel now shows.
    const Assessment* of(Index panel) const;
    /// The panel's result, with all that has arrived for it, previews too. Other samples are
    /// fitted only while their layer is shown.
    PanelView viewOf(Index panel) const;
    /// The scores of the panel's recipe on every feature, or their preview. Null until they have
    /// arrived.
    const Assessment* onEveryFeature(Index panel) const;
    /// The same for the active panel's classifier with no resampling.
    const Assessment* plain() const;
    /// The active panel's rows as they would be written. They are made only while they are wanted.
    /// Null until they have arrived.
    std::shared_ptr<const WrittenRows> rows() const;
    /// The same, or else their preview, if there is one.
    std::shared_ptr<const WrittenRows> rowsSoFar() const;
    void wantRows(bool wanted);
    /// For projected data, once it has arrived.
    std::optional<double> neighboursKept() const;
    bool isSettled() const { return !delay_.isActive() && !job_.isRunning() && !rows_.isRunning(); }

    /// Until `resume`, or until the picture changes.
    void stop();
    void resume();
    bool isStopped() const { return stopped_; }

signals:
    void arrived();

private:
    /// Work on another recipe than the panel's. It outlasts the changes that leave that recipe
    /// alone.
    template <typename Value>
    struct Counterpart {
        std::optional<std::tuple<SharedWorkspace, Recipe, Seed>> subject;
        std::shared_ptr<const Value> value;

        bool isOf(const PanelResult& result, const std::optional<Recipe>& recipe, Seed seed) const {
            return recipe && subject == std::tuple(result.workspace, *recipe, seed);
        }
    };

    /// Starts on it for the active panel, if there is a recipe and it is not there yet.
    template <typename Value, typename Work>
    bool startCounterpart(Counterpart<Value>& counterpart, const std::optional<Recipe>& recipe,
                          Work work);
    bool startMarginless();
    bool startPlain();
    bool isAtRest(const SharedResult& result) const;
    void follow();
    void startNext();
    bool startNeighbours();

    /// Starts on the first result whose view `lacks` that part, and says if there is one.
    template <typename Part, typename Lacks, typename Work>
    bool startPart(std::shared_ptr<const Part> PanelView::*part, Lacks lacks, Work work);

    const Document& document_;
    const LiveResults& live_;
    QTimer delay_;
    Job job_;
    /// What the running job is scoring, if anything.
    SharedResult underWay_;
    std::map<SharedResult, PanelView> views_;
    Counterpart<Assessment> plain_;
    Counterpart<PanelResult> marginless_;
    PreviewedWork<WrittenRows> rows_;
    bool rowsWanted_ = false;
    SharedWorkspace measured_;
    std::optional<double> neighboursKept_;
    bool stopped_ = false;
};

} // namespace ballast
