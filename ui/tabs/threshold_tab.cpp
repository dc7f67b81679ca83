#include "ui/tabs/tab_makers.h"

#include "core/scene/candidates.h"
#include "ui/charts/score_charts.h"
#include "ui/controls/chart_view.h"
#include "ui/controls/turning_box.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/theme.h"
#include "ui/look/visibility.h"

#include <QLabel>

namespace ballast {
namespace {

class ThresholdTab : public TabWithViews {
public:
    explicit ThresholdTab(AppState& state) : state_(state) {
        named(views(), "Chart");
        addView(Tab::Threshold, "ROC and PR curves");
        addView(Tab::ThresholdScores, "Scores by threshold");
        addView(Tab::Reliability, "Reliability diagram");
        basis_->setWordWrap(false);
        basis_->setMinimumWidth(1);
        setLayout(tabLayout({hbox({{views(), 1}, chart_->makeExportButton()}),
                             {new TurningBox(chart_, matrix_, 27), 1},
                             basis_}));
        connect(views(), &QComboBox::currentIndexChanged, this, &ThresholdTab::refresh);
        connect(&state.live, &LiveResults::updated, this, &ThresholdTab::refresh);
        connect(&state.assessments, &Assessments::arrived, this, &ThresholdTab::refresh);
        followVisibility(*this, [this](bool /*shown*/) { refresh(); });
    }

private:
    void showCharts(std::vector<Outcome> outcomes, Index active, const QString& basis) {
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
        const bool alone = apart || (view() == Tab::ThresholdScores && outcomes.size() > 2);
        if (alone) {
            outcomes = {outcomes[std::exchange(active, 0)]};
        }
        try {
            Chart chart = scoreChart(chartOfTab(view()).kind, outcomes, footnote, active);
            chart.source.panel = alone ? matrix.source.panel : std::nullopt;
            chart_->showChart(chart);
        } catch (const InputError&) {
            chart_->showMessage(
                apart ? "This chart needs two classes. Here the highest score wins."
                      : "An SVM has no probabilities until it is calibrated. Choose a "
                        "calibration under Threshold.");
        }
    }

    void refresh() {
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
                chart_->showMessage(own ? "There are too few points to hold any out."
                                        : "This panel has no scores.");
                matrix_->showMessage({});
                basis_->clear();
            }
            return;
        }
        const std::vector<Candidate> candidates = candidatesOf(scene);
        std::vector<Outcome> outcomes;
        Index place = 0;
        for (Index panel = 0; panel < std::ssize(scene.panels); ++panel) {
            if (const Assessment* const assessment = state_.assessments.of(panel);
                assessment && assessment->unseen) {
                place = panel == active ? std::ssize(outcomes) : place;
                outcomes.push_back(assessment->unseen->at(scene.panels[panel].threshold()));
                outcomes.back().label =
                    candidates[panel].label + (assessment->leaked ? ", LEAKED" : "");
            }
        }
        showCharts(std::move(outcomes), place,
                   own->leaked ? "LEAKED points"
                               : qt(own->basis + (own->mayBeInflated ? ", which may leak" : "")));
    }

    AppState& state_;
    ChartView* chart_ = new ChartView("Threshold chart", state_.document);
    ChartView* matrix_ = new ChartView("Confusion matrix", state_.document);
    QLabel* basis_ = remarkLabel();
};

} // namespace

TabWithViews* makeThresholdTab(AppState& state) {
    return new ThresholdTab(state);
}

} // namespace ballast
