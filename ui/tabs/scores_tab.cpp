#include "ui/tabs/scores_tab.h"

#include "core/io/files.h"
#include "core/report/remarks.h"
#include "core/report/results_file.h"
#include "core/report/score_tables.h"
#include "ui/charts/score_charts.h"
#include "ui/controls/chart_view.h"
#include "ui/controls/file_dialogs.h"
#include "ui/controls/theme.h"
#include "ui/controls/visibility.h"
#include "ui/controls/widgets.h"
#include "ui/controls/work_progress.h"
#include "ui/exporting/table_dialog.h"
#include "ui/figure/model/qt_text.h"
#include "ui/tabs/protocol_button.h"
#include "ui/tabs/quick_scores.h"
#include "ui/tabs/results_table.h"

#include <QComboBox>
#include <QLabel>
#include <QStackedWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace ballast {

namespace {

constexpr std::array scoreViews{Tab::CrossValidation, Tab::FoldMatrices,        Tab::FoldCurves,
                                Tab::FoldReliability, Tab::FoldThresholdScores, Tab::QuickScores};

} // namespace

ScoresTab::ScoresTab(AppState& state, Banner& banner)
    : document_(state.document), banner_(banner), scores_(state.scores), view_(new QComboBox),
      protocol_(makeProtocolButton(state)),
      predictions_(toolButton("export-predictions", "Predictions…",
                              "Writes each held-out row's score, probability and prediction as CSV",
                              [this] { askAndExportPredictions(); })),
      export_(toolButton("export-scores", "Export…", {}, [this] { askAndExport(); })),
      progress_(makeWorkProgress(scores_)), pages_(new QStackedWidget),
      table_(new PanelTable("Cross-validation")),
      chart_(new ChartView("Score chart", state.document)),
      quickScores_(new QuickScoresTable(state.document, state.live, state.assessments)),
      remarks_(remarkLabel()) {
    named(view_, "scores-view", "View");
    for (const Tab view : scoreViews) {
        view_->addItem(qt(std::ranges::find(tabChoices, view, &Named<Tab>::value)->label));
    }
    view_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    remarks_->setObjectName("remarks");
    remarks_->setMinimumWidth(1);
    table_->selectPanelsOf(document_);

    for (QWidget* const page : std::initializer_list<QWidget*>{table_, chart_, quickScores_}) {
        pages_->addWidget(page);
    }

    setLayout(vbox({hbox({{view_, 1}, protocol_}),
                    {pages_, 1},
                    remarks_,
                    hbox({{progress_, 1}, predictions_, export_})},
                   {4, 3, 4, 2}, 3));

    connect(view_, &QComboBox::currentIndexChanged, this,
            [this] { scores_.want(isVisible() && view() != Tab::QuickScores); });

    connect(&scores_, &LongWork::changed, this, &ScoresTab::refresh);
    followVisibility(*this,
                     [this](bool shown) { scores_.want(shown && view() != Tab::QuickScores); });
}

bool ScoresTab::showView(Tab view) {
    const auto* const found = std::ranges::find(scoreViews, view);
    if (found != scoreViews.end()) {
        view_->setCurrentIndex(static_cast<int>(found - scoreViews.begin()));
    }
    return found != scoreViews.end();
}

Tab ScoresTab::view() const {
    return scoreViews.at(view_->currentIndex());
}

void ScoresTab::showChart() {
    const EvaluationResults& results = scores_.results();
    try {
        Chart chart = scoreChart(chartOfTab(view()).kind, results.outcomes, qt(basisOf(results)),
                                 document_.activePanel());
        chart.source.onFolds = true;
        chart_->showChart(chart);
    } catch (const InputError& error) {
        chart_->showMessage(qt(capitalised(error.what())));
        export_->setEnabled(false);
    }
}

void ScoresTab::refresh() {
    const EvaluationResults& results = scores_.results();
    const bool quick = view() == Tab::QuickScores;
    const bool table = view() == Tab::CrossValidation;
    const bool known = !results.outcomes.empty() && scores_.error().isEmpty();
    export_->setEnabled(known && results.splitsDone > 0);
    predictions_->setEnabled(export_->isEnabled());
    for (QWidget* const part :
         std::initializer_list<QWidget*>{protocol_, progress_, predictions_, export_, remarks_}) {
        part->setVisible(!quick);
    }
    if (quick) {
        pages_->setCurrentWidget(quickScores_);
        return;
    }
    pages_->setCurrentWidget(known && table ? static_cast<QWidget*>(table_) : chart_);
    if (!known) {
        chart_->showMessage(scores_.isBusy() ? "Working…" : scores_.error());
        remarks_->clear();
        return;
    }
    table ? fillResultsTable(*table_, results, scoresAmong(allScores(), results), Qt::Horizontal)
          : showChart();
    showRemarks(*remarks_, results);
}

void ScoresTab::askAndExport() {
    view() == Tab::CrossValidation
        ? exportTable(scores_.results(), TableOf::Scores, document_, *window())
        : emit chart_->exportWanted(chart_->chart());
}

void ScoresTab::askAndExportPredictions() {
    const auto write = [results = scores_.results()](const std::string& path) {
        writeFile(path, predictionsCsv(results));
    };
    askForFileToWrite(
        *window(), "Export the predictions", document_.baseName() + "-predictions", {"CSV (*.csv)"},
        [this, write](const QString& path) { writeAndTell(path, document_, banner_, write); });
}

} // namespace ballast
