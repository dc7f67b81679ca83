#pragma once

#include "core/results/assessment.h"
#include "core/results/rows/written_rows.h"
#include "ui/figure/compose/panel_view.h"
#include "ui/state/first_answer.h"
#include "ui/state/live_results.h"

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
    /// The panel's result, with all that has arrived for it, rough scores too. Other samples and
    /// the first fold are fitted only while their layers are shown.
    PanelView viewOf(Index panel) const;
    /// What keeps those parts alive.
    std::vector<std::shared_ptr<const void>> parts() const;
    /// The active panel's rows as they would be written. They are made only while they are wanted,
    /// and then first. Null until they have arrived.
    std::shared_ptr<const WrittenRows> rows() const;
    /// The same, or else their preview, if there is one.
    std::shared_ptr<const WrittenRows> rowsSoFar() const;
    void wantRows(bool wanted);
    /// For projected data, once it has arrived.
    std::optional<double> neighboursKept() const;
    bool isSettled() const { return !delay_.isActive() && !job_.isRunning(); }

    /// Until `resume`, or until the picture changes.
    void stop();
    void resume();
    bool isStopped() const { return stopped_; }

signals:
    void arrived();

private:
    bool isAtRest(const SharedResult& result) const;
    void follow();
    void startNext();
    bool startRows();
    bool startNeighbours();

    template <typename Part>
    using ByResult = std::map<SharedResult, std::shared_ptr<const Part>>;
    /// Starts on the first result that is `wanted` and lacks its part, and says if there is one.
    template <typename Part, typename Wanted, typename Work>
    bool startPart(ByResult<Part>& known, Wanted wanted, Work work);

    const Document& document_;
    const LiveResults& live_;
    QTimer delay_;
    Job job_;
    ByResult<SliceCheck> slices_;
    ByResult<Assessment> known_;
    ByResult<Assessment> rough_;
    /// What the running job is scoring, if anything.
    SharedResult underWay_;
    ByResult<OtherSamples> others_;
    ByResult<Assessment> full_;
    ByResult<Assessment> roughFull_;
    ByResult<FirstFold> folds_;
    std::shared_ptr<const WrittenRows> rows_;
    FirstAnswer<WrittenRows> firstRows_{[this] { emit arrived(); }};
    SharedResult rowsOf_;
    bool rowsWanted_ = false;
    /// The running job is making these.
    std::optional<std::pair<SharedResult, Space>> rowsUnderWay_;
    SharedWorkspace measured_;
    std::optional<double> neighboursKept_;
    bool stopped_ = false;
};

} // namespace ballast
