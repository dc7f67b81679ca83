#include "ui/tabs/tab_makers.h"

#include "core/report/remarks.h"
#include "core/report/results_file.h"
#include "core/report/score_tables.h"
#include "ui/charts/score_charts.h"
#include "ui/controls/chart_view.h"
#include "ui/controls/file_dialogs.h"
#include "ui/controls/work_progress.h"
#include "ui/exporting/table_dialog.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/theme.h"
#include "ui/look/visibility.h"
#include "ui/tabs/panel_table.h"
#include "ui/tabs/protocol_button.h"
#include "ui/tabs/results_table.h"

#include <QLabel>
#include <QStackedWidget>

namespace ballast {
namespace {

class ScoresTab : public TabWithViews {
public:
    ScoresTab(AppState& state, Banner& banner)
        : document_(state.document), banner_(banner), scores_(state.scores),
          protocol_(makeProtocolButton(state)), quickScores_(makeQuickScores(state)) {
        named(views(), "scores-view", "View");
        for (const Tab view : {Tab::CrossValidation, Tab::FoldMatrices, Tab::FoldCurves,
                               Tab::FoldReliability, Tab::FoldThresholdScores, Tab::QuickScores}) {
            addView(view, qt(std::ranges::find(tabChoices, view, &Named<Tab>::value)->label));
        }
        views()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        remarks_->setObjectName("remarks");
        remarks_->setMinimumWidth(1);
        table_->selectPanelsOf(document_);
        for (QWidget* const page : std::initializer_list<QWidget*>{table_, chart_, quickScores_}) {
            pages_->addWidget(page);
        }
        setLayout(tabLayout({hbox({{views(), 1}, protocol_}),
                             {pages_, 1},
                             remarks_,
                             hbox({{progress_, 1}, predictions_, export_})}));

        const auto want = [this](bool shown) { scores_.want(shown && view() != Tab::QuickScores); };
        connect(views(), &QComboBox::currentIndexChanged, this,
                [this, want] { want(isVisible()); });
        connect(&scores_, &LongWork::changed, this, &ScoresTab::refresh);
        followVisibility(*this, want);
    }

private:
    void showChart() {
        const EvaluationResults& results = scores_.results();
        try {
            Chart chart = foldsChart(chartOfTab(view()).kind, results, document_.activePanel());
            chart.source.onFolds = true;
            chart_->showChart(chart);
        } catch (const InputError& error) {
            chart_->showMessage(qt(capitalised(error.what())));
            export_->setEnabled(false);
        }
    }

    void refresh() {
        const EvaluationResults& results = scores_.results();
        const bool quick = view() == Tab::QuickScores;
        const bool table = view() == Tab::CrossValidation;
        const bool known = !results.outcomes.empty() && scores_.error().isEmpty();
        export_->setEnabled(known && results.splitsDone > 0);
        predictions_->setEnabled(export_->isEnabled());
        for (QWidget* const part : std::initializer_list<QWidget*>{
                 protocol_, progress_, predictions_, export_, remarks_}) {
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
        table
            ? fillResultsTable(*table_, results, scoresAmong(allScores(), results), Qt::Horizontal)
            : showChart();
        showRemarks(*remarks_, results);
    }

    void askAndExport() {
        view() == Tab::CrossValidation
            ? exportTable(scores_.results(), TableOf::Scores, document_, *window())
            : emit chart_->exportWanted(chart_->chart());
    }

    void askAndExportPredictions() {
        const auto write = [results = scores_.results()] { return predictionsCsv(results); };
        askForFileToWrite(
            *window(), "Export the predictions", document_.baseName() + "-predictions",
            {"CSV (*.csv)"},
            [this, write](const QString& path) { writeAndTell(path, document_, banner_, write); });
    }

    Document& document_;
    Banner& banner_;
    LiveScores& scores_;
    QToolButton* protocol_;
    QToolButton* predictions_ =
        toolButton("export-predictions", "Predictions…",
                   "Writes each held-out row's score, probability and prediction as CSV",
                   [this] { askAndExportPredictions(); });
    QToolButton* export_ = toolButton("export-scores", "Export…", {}, [this] { askAndExport(); });
    QWidget* progress_ = makeWorkProgress(scores_);
    QStackedWidget* pages_ = new QStackedWidget;
    PanelTable* table_ = new PanelTable("Cross-validation");
    ChartView* chart_ = new ChartView("Score chart", document_);
    QWidget* quickScores_;
    QLabel* remarks_ = remarkLabel();
};

} // namespace

TabWithViews* makeScoresTab(AppState& state, Banner& banner) {
    return new ScoresTab(state, banner);
}

} // namespace ballast
