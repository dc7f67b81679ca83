#include "ui/tabs/threshold_tab.h"

#include "core/results/panel_result.h"
#include "core/scene/candidates.h"
#include "ui/controls/chart_view.h"
#include "ui/controls/choice_box.h"
#include "ui/controls/theme.h"
#include "ui/controls/turning_box.h"
#include "ui/controls/visibility.h"
#include "ui/controls/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace ballast {
namespace {

constexpr std::array thresholdViews{Named<Tab>{Tab::Threshold, "", "ROC and PR curves"},
                                    Named<Tab>{Tab::ThresholdScores, "", "Scores by threshold"},
                                    Named<Tab>{Tab::Reliability, "", "Reliability diagram"}};

} // namespace

ThresholdTab::ThresholdTab(AppState& state)
    : state_(state),
      choice_(makeChoiceBox("Chart", thresholdViews, [this](Tab view) { showView(view); })),
      chart_(new ChartView("Threshold chart", state.document)),
      matrix_(new ChartView("Confusion matrix", state.document)), basis_(remarkLabel()) {
    basis_->setWordWrap(false);
    basis_->setMinimumWidth(1);
    setLayout(vbox({hbox({{choice_, 1}, chart_->makeExportButton()}),
                    {new TurningBox(chart_, matrix_, 27), 1},
                    basis_},
                   {4, 3, 4, 2}, 3));
    connect(&state.live, &LiveResults::updated, this, &ThresholdTab::refresh);
    connect(&state.assessments, &Assessments::arrived, this, &ThresholdTab::refresh);
    followVisibility(*this, [this](bool /*shown*/) { refresh(); });
}

bool ThresholdTab::showView(Tab view) {
    if (std::ranges::count(thresholdViews, view, &Named<Tab>::value) == 0) {
        return false;
    }
    view_ = view;
    showChoice(choice_, thresholdViews, view);
    refresh();
    return true;
}

void ThresholdTab::showMessage(const QString& message) {
    chart_->showMessage(message);
    matrix_->showMessage({});
    basis_->clear();
}

void ThresholdTab::showCharts(std::vector<Outcome> outcomes, Index active, const QString& basis) {
    basis_->setText("On " + basis);
    const QString footnote = basis_->text() + '.';
    Chart matrix = scoreChart(ChartKind::Matrices, {outcomes[active]}, footnote);
    matrix.source.panel = state_.document.activePanel();
    if (outcomes.size() == 1) {
        matrix.plots[0].title.clear();
    }
    matrix_->showChart(matrix);
    // There is no room for a plot of each.
    const bool apart = !outcomes[active].classNames().empty();
    const bool alone = apart || (view_ == Tab::ThresholdScores && outcomes.size() > 2);
    if (alone) {
        outcomes = {outcomes[std::exchange(active, 0)]};
    }
    try {
        Chart chart = scoreChart(chartOfTab(view_).kind, outcomes, footnote, active);
        chart.source.panel = alone ? matrix.source.panel : std::nullopt;
        chart_->showChart(chart);
    } catch (const InputError&) {
        chart_->showMessage(apart ? "This chart needs two classes. Here the highest score wins."
                                  : "An SVM has no probabilities until it is calibrated. Choose a "
                                    "calibration under Threshold, in the recipe.");
    }
}

void ThresholdTab::refresh() {
    if (!isVisible()) {
        return;
    }
    const Scene& scene = state_.document.scene();
    const Index active = state_.document.activePanel();
    // While the scores are on their way the last charts stay, so that nothing flickers.
    const bool waiting = !state_.live.isSettled() || !state_.assessments.isSettled();
    const Assessment* const own = state_.assessments.of(active);
    basis_->setText("Working…");
    if (!own || !own->unseen) {
        if (!waiting || own) {
            showMessage(own ? "There are too few points to hold any out."
                            : "This panel has no scores.");
        }
        return;
    }
    const std::vector<Candidate> named = candidatesOf(scene);
    std::vector<Outcome> outcomes;
    Index place = 0;
    for (Index panel = 0; panel < std::ssize(scene.panels); ++panel) {
        if (const Assessment* const assessment = state_.assessments.of(panel);
            assessment && assessment->unseen) {
            place = panel == active ? std::ssize(outcomes) : place;
            outcomes.push_back(assessment->unseen->at(scene.panels[panel].threshold()));
            outcomes.back().label = named[panel].label + (assessment->leaked ? ", LEAKED" : "");
        }
    }
    showCharts(std::move(outcomes), place,
               own->leaked ? "LEAKED points"
                           : qt(own->basis + (own->mayBeInflated ? ", which may leak" : "")));
}

} // namespace ballast
