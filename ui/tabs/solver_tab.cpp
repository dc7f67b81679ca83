#include "ui/tabs/solver_tab.h"

#include "core/base/text.h"
#include "ui/charts/solver_chart.h"
#include "ui/controls/theme.h"
#include "ui/controls/visibility.h"
#include "ui/controls/widgets.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

#include <cmath>
#include <span>

namespace ballast {
namespace {

Index shownFrame(const Inspection& inspection) {
    return inspection.frame().value_or(std::ssize(inspection.trace()) - 1);
}

} // namespace

SolverTab::SolverTab(Inspection& inspection, Document& document)
    : inspection_(inspection), chart_(new ChartView("Solver chart", document)),
      controls_(new QWidget), scrubber_(new QSlider(Qt::Horizontal)), position_(new QLabel) {
    auto* const row = new QHBoxLayout(controls_);
    row->setContentsMargins({});
    const auto addButton = [&](const QString& name, const QString& icon,
                               const std::function<void()>& action) {
        QToolButton* const button = iconButton(icon, name);
        connect(button, &QToolButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    addButton("Step back", "back", [this] { inspection_.showFrame(shownFrame(inspection_) - 1); });
    play_ = addButton("Play the solver", "play",
                      [this] { inspection_.playSolver(!inspection_.isPlayingSolver()); });
    play_->setCheckable(true);
    addButton("Step forward", "forward",
              [this] { inspection_.showFrame(shownFrame(inspection_) + 1); });
    named(scrubber_, "Iteration");
    scrubber_->setPageStep(5);
    row->addWidget(scrubber_, 1);

    setLayout(vbox({{chart_, 1}, controls_, hbox({{position_, 1}, chart_->makeExportButton()})},
                   {4, 4, 4, 2}, 3));

    connect(scrubber_, &QSlider::valueChanged, &inspection, &Inspection::showFrame);
    connect(&inspection, &Inspection::changed, this, &SolverTab::refresh);
    followVisibility(*this, [this](bool shown) { inspection_.wantTrace(shown); });
    refresh();
}

void SolverTab::refresh() {
    const SolverTrace& trace = inspection_.trace();
    const QSignalBlocker silence(scrubber_);
    scrubber_->setMaximum(std::max(static_cast<int>(trace.size()) - 1, 0));
    scrubber_->setValue(static_cast<int>(shownFrame(inspection_)));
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
        chart_->showChart(solverChart(trace, shownFrame(inspection_)));
        const QString last =
            QString::number(runOf(trace, shownFrame(inspection_)).back().iteration);
        position_->setText(
            QString(trace[shownFrame(inspection_)].round ? "Round %1 of %2" : "Iteration %1 of %2")
                .arg(trace[shownFrame(inspection_)].iteration, static_cast<int>(last.size()), 10,
                     QChar(0x2007))
                .arg(last) +
            (trace.back().run > 0 ? QString(", stage %1 of %2")
                                        .arg(trace[shownFrame(inspection_)].run + 1)
                                        .arg(trace.back().run + 1)
                                  : QString()));
    }
}

} // namespace ballast
