#include "ui/tabs/tab_makers.h"

#include "ui/charts/solver_chart.h"
#include "ui/controls/chart_view.h"
#include "ui/look/theme.h"
#include "ui/look/visibility.h"

#include <QLabel>
#include <QSlider>

namespace ballast {
namespace {

/// "Iteration 3 of 12, stage 1 of 2". It is padded with figure spaces, so that it keeps its width.
QString describeFrame(const SolverTrace& trace, Index number) {
    const SolverFrame& frame = trace[number];
    const QString last = QString::number(runOf(trace, number).back().iteration);
    const QString now = QString::number(frame.iteration).rightJustified(last.size(), QChar(0x2007));
    const QString stage = QString(", stage %1 of %2").arg(frame.run + 1).arg(trace.back().run + 1);
    return (frame.round ? "Round " : "Iteration ") + now + " of " + last +
           (trace.back().run > 0 ? stage : QString());
}

class SolverTab : public QWidget {
public:
    explicit SolverTab(AppState& state)
        : inspection_(state.inspection), chart_(new ChartView("Solver chart", state.document)) {
        scrubber_->setPageStep(5);
        QToolButton* const back =
            iconButton("back", "Step back", [this] { inspection_.showFrame(shownFrame() - 1); });
        QToolButton* const forward = iconButton(
            "forward", "Step forward", [this] { inspection_.showFrame(shownFrame() + 1); });
        controls_->setLayout(hbox({back, play_, forward, {scrubber_, 1}}, noMargins));
        setLayout(vbox({{chart_, 1}, controls_, hbox({{position_, 1}, chart_->makeExportButton()})},
                       {4, 4, 4, 2}, 3));

        connect(scrubber_, &QSlider::valueChanged, &inspection_, &Inspection::showFrame);
        followVisibility(*this, [this](bool shown) { inspection_.wantTrace(shown); });
        followSignal(inspection_, &Inspection::changed, this, &SolverTab::refresh);
    }

private:
    Index shownFrame() const {
        return inspection_.frame().value_or(std::ssize(inspection_.trace()) - 1);
    }

    void refresh() {
        const SolverTrace& trace = inspection_.trace();
        const QSignalBlocker silence(scrubber_);
        scrubber_->setMaximum(std::max(static_cast<int>(trace.size()) - 1, 0));
        scrubber_->setValue(static_cast<int>(shownFrame()));
        play_->setChecked(inspection_.isPlayingSolver());
        controls_->setEnabled(!trace.empty());
        if (const SolverTrace* const first = inspection_.previewTrace()) {
            position_->setText("⚠ Preview of a smaller problem, with other values");
            chart_->showChart(solverChart(*first, std::ssize(*first) - 1));
        } else if (trace.empty()) {
            const char* const idle =
                inspection_.isTracingStopped() ? "Stopped" : "This panel has no solver.";
            position_->setText(inspection_.awaitsTrace() ? "Working…" : idle);
            chart_->showMessage({});
        } else {
            chart_->showChart(solverChart(trace, shownFrame()));
            position_->setText(describeFrame(trace, shownFrame()));
        }
    }

    Inspection& inspection_;
    ChartView* chart_;
    QWidget* controls_ = new QWidget;
    QToolButton* play_ = checkable(iconButton("play", "Play the solver", [this] {
        inspection_.playSolver(!inspection_.isPlayingSolver());
    }));
    QSlider* scrubber_ = named(new QSlider(Qt::Horizontal), "Iteration");
    QLabel* position_ = new QLabel;
};

} // namespace

QWidget* makeSolverTab(AppState& state) {
    return new SolverTab(state);
}

} // namespace ballast
