#include "ui/tabs/charts_pane.h"

#include "ui/controls/parameter_control.h"
#include "ui/controls/turning_box.h"
#include "ui/exporting/export_dialog.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/tabs/plan_map.h"
#include "ui/tabs/tab_makers.h"

#include <QCheckBox>
#include <QLabel>
#include <QStackedWidget>

namespace ballast {
namespace {

bool showsPreviewOf(const AppState& state, const ChartSource& source) {
    switch (source.kind) {
    case ChartKind::Sweep:
        return state.sweep.map() && state.sweep.map()->hasPreviews();
    case ChartKind::Solver:
        return state.inspection.trace().empty();
    case ChartKind::Features:
        return !state.assessments.rows();
    default:
        return source.onFolds && state.scores.results().splitsDone == 0;
    }
}

QWidget* makePlanTab(AppState& state) {
    Document& document = state.document;
    auto* const map = new PlanMap(state);
    const Value usual = *planThresholdParameter().defaultValue;
    auto* const lines = new QCheckBox("Draw entries as lines");
    lines->setObjectName("plan-lines");
    auto* const threshold =
        new ParameterControl(document, planThresholdParameter(),
                             [usual](Scene& scene, const std::optional<Value>& value) {
                                 scene.planThreshold = std::get<double>(value.value_or(usual));
                             });
    QObject::connect(lines, &QCheckBox::clicked, &document, [&document, usual](bool on) {
        document.edit([&](Scene& scene) {
            scene.planThreshold = on ? std::optional(std::get<double>(usual)) : std::nullopt;
        });
    });
    followSignal(document, &Document::changed, lines, [&document, lines, threshold] {
        const std::optional<double> value = document.scene().planThreshold;
        lines->setChecked(value.has_value());
        threshold->setEnabled(value.has_value());
        threshold->showValue(value);
    });

    QLabel* const remark =
        remarkLabel("A column is one synthetic point, and a row is one minority point. "
                    "A cell is the share of the first that goes to the second.");
    QVBoxLayout* const side = vbox({remark, lines, threshold}, {6, 2, 6, 4});
    side->addWidget(map->makeExportButton(), 1, Qt::AlignRight | Qt::AlignBottom);
    return new TurningBox(map, widgetWith(side));
}

/// In the order of the pages, each by its first chart.
constexpr std::array pageChoices{
    Named<Tab>{Tab::Point, "Point", "Where the chosen point came from, or what it produced"},
    Named<Tab>{Tab::Plan, "Plan", "The transport plan, as a heat map"},
    Named<Tab>{Tab::Solver, "Solver", "The solver's progress, which can be replayed"},
    Named<Tab>{Tab::CrossValidation, "Scores", "Cross-validation, and quick scores"},
    Named<Tab>{Tab::Sweep, "Sweep", "A score over a grid of two settings"},
    Named<Tab>{Tab::Threshold, "Threshold", "ROC and precision-recall curves, and calibration"},
    Named<Tab>{Tab::Features, "Features", "Real against synthetic rows, column by column"},
    Named<Tab>{Tab::Rows, "Rows", "The points as rows of a table"},
    Named<Tab>{Tab::Maths, "The mathematics", "The objective, and a small plan in numbers"}};

} // namespace

std::span<const Named<Tab>> chartPages() {
    return pageChoices;
}

ChartsPane::ChartsPane(AppState& state, Banner& banner)
    : pages_(new QStackedWidget), title_(withFont(new QLabel, 1, true)),
      fill_(checkable(iconButton("enlarge", "Fill the window with this chart"))),
      scores_(makeScoresTab(state, banner)), threshold_(makeThresholdTab(state)) {
    named(this, "charts-pane", "Charts");
    for (QWidget* const page : std::initializer_list<QWidget*>{
             makePointTab(state), makePlanTab(state), makeSolverTab(state), scores_,
             makeSweepTab(state, banner), threshold_, makeFeaturesTab(state), makeRowsTab(state),
             makeMathsTab(state)}) {
        pages_->addWidget(page);
    }
    pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    title_->setText(qt(pageChoices[0].id));
    QToolButton* const close =
        iconButton("remove", "Close the charts", [this] { emit closeWanted(); });
    setLayout(
        vbox({hbox({{title_, 1}, fill_, close}, {6, 0, 6, 0}), {pages_, 1}}, {4, 3, 4, 4}, 2));
    connect(pages_, &QStackedWidget::currentChanged, this, [this](int page) {
        title_->setText(qt(pageChoices.at(page).id));
        emit tabChanged();
        if (pages_->currentWidget() == threshold_) {
            emit thresholdShown();
        }
    });
    connect(scores_->views(), &QComboBox::activated, this, &ChartsPane::tabChanged);
    connect(threshold_->views(), &QComboBox::activated, this, &ChartsPane::tabChanged);
    for (const ChartView* const view : findChildren<ChartView*>()) {
        connect(view, &ChartView::exportWanted, this, [this, &state](Chart chart) {
            // Without its plots the export works the chart out, and so never writes a preview.
            if (showsPreviewOf(state, chart.source)) {
                chart.plots.clear();
            }
            exportFigure(state, *window(), chart);
        });
    }
    connect(fill_, &QToolButton::clicked, this, &ChartsPane::fillWanted);
}

void ChartsPane::showTab(Tab tab) {
    if (scores_->showView(tab)) {
        tab = Tab::CrossValidation;
    } else if (threshold_->showView(tab)) {
        tab = Tab::Threshold;
    }
    const auto* const page = std::ranges::find(pageChoices, tab, &Named<Tab>::value);
    if (page != pageChoices.end()) {
        pages_->setCurrentIndex(static_cast<int>(page - pageChoices.begin()));
    }
}

Tab ChartsPane::tab() const {
    if (pages_->currentWidget() == scores_) {
        return scores_->view();
    }
    return pages_->currentWidget() == threshold_ ? threshold_->view()
                                                 : pageChoices.at(pages_->currentIndex()).value;
}

void ChartsPane::showFilling(bool fills) {
    fill_->setChecked(fills);
}

} // namespace ballast
