#include "ui/tabs/verdict_page.h"

#include "core/base/text.h"
#include "core/report/remarks.h"
#include "core/report/score_tables.h"
#include "ui/charts/verdict_chart.h"
#include "ui/controls/chart_view.h"
#include "ui/controls/work_progress.h"
#include "ui/exporting/export_dialog.h"
#include "ui/exporting/form_parts.h"
#include "ui/exporting/table_dialog.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/line_label.h"
#include "ui/look/theme.h"
#include "ui/look/visibility.h"
#include "ui/look/widgets.h"
#include "ui/tabs/panel_table.h"
#include "ui/tabs/protocol_button.h"
#include "ui/tabs/results_table.h"

#include <QScrollArea>
#include <QStackedWidget>

namespace ballast {

VerdictPage::VerdictPage(AppState& state, Banner& banner)
    : state_(state), answer_(withFont(new LineLabel("answer"), 1.7, true)),
      evidence_(withFont(new LineLabel("evidence"), 1.08, false)),
      chart_(new ChartView("Verdict chart", state.document, 1.25)), footnote_(remarkLabel()),
      table_(new PanelTable("Baselines")), details_(plainLabel()), remarks_(remarkLabel()),
      views_(new QStackedWidget) {
    setObjectName("verdict-page");
    answer_->setWordWrap(true);
    evidence_->setWordWrap(true);
    evidence_->setAlignment(Qt::AlignTop);
    evidence_->setMinimumHeight(em(2.8));
    details_->setObjectName("verdict-details");
    details_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    remarks_->setObjectName("verdict-remarks");
    table_->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    table_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (QWidget* const part :
         std::initializer_list<QWidget*>{footnote_, details_, table_, remarks_}) {
        part->setMinimumWidth(1);
    }
    exportTable_ = pushButton("export-verdict", "Export the table…", {}, [this] {
        exportTable(state_.verdict.results(), TableOf::Verdict, state_.document, *window());
    });
    views_->addWidget(widgetWith(vbox({{chart_, 1}, footnote_}, noMargins, 2)));
    views_->addWidget(scrolling(widgetWith(
        vbox({table_, details_, remarks_, hbox({exportTable_, spacer}), spacer}, noMargins, 8))));
    setLayout(vbox({answer_, evidence_, {views_, 1}, makeButtons(banner)}, {24, 16, 24, 12}, 6));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(chart_, &ChartView::exportWanted, this, &VerdictPage::exportPicture);
    connect(&state.verdict, &LongWork::changed, this, &VerdictPage::refresh);
    followVisibility(*this, [this](bool shown) { state_.verdict.want(shown); });
}

QLayout* VerdictPage::makeButtons(Banner& banner) {
    tryRival_ =
        pushButton("try-rival", {},
                   "Puts it in the place of this panel's method. Undo brings that back", [this] {
                       state_.document.editPanel([rival = *rival_](Panel& panel) {
                           panel.setSteps(idsOf(rival.steps));
                           panel.recipe = rival;
                       });
                   });
    copy_ = pushButton("Copy for a paper", [this, &banner] {
        const EvaluationResults& results = state_.verdict.results();
        copyAndTell(qt(joined(verdictsOn(results), "\n\n") + "\n\n" + remarksOn(results)), banner);
    });
    QToolButton* const table = checkable(
        toolButton("Table", "Table", "The scores, and the answer with its intervals", {}));
    connect(table, &QToolButton::toggled, views_, &QStackedWidget::setCurrentIndex);
    return hbox({tryRival_,
                 copy_,
                 table,
                 makeProtocolButton(state_),
                 {makeWorkProgress(state_.verdict), 1}},
                noMargins, 8);
}

void VerdictPage::exportPicture() {
    const EvaluationResults& results = state_.verdict.results();
    // Without its plots the export works the chart out, and so never writes an unfinished one.
    const bool finished = results.splitsDone > 0 && results.splitsDone == results.splitsInAll;
    exportFigure(state_, *window(),
                 finished ? verdictChart(results) : Chart{.source = {ChartKind::Verdict}});
}

void VerdictPage::showAnswer(const std::optional<Verdict>& verdict, bool known) {
    const LiveVerdict& work = state_.verdict;
    const VerdictWords words = verdict ? wordsOf(*verdict) : VerdictWords();
    QString evidence = qt(words.evidence + (words.caution.empty() ? "" : "\n⚠ " + words.caution));
    if (!work.error().isEmpty()) {
        evidence = qt(capitalised(work.error().toStdString())) + '.';
    } else if (!verdict && work.isBusy()) {
        evidence = known ? "It is too early for an answer. These are the scores so far."
                         : "Comparing with doing nothing, class weights and a tuned threshold…";
    } else if (!verdict) {
        evidence = work.isStopped() ? "Stopped before there was an answer."
                                    : "Too few rows have been tested to tell.";
    }
    answer_->setText(verdict ? qt(words.answer) : "Does it help?");
    evidence_->setText(evidence);
    details_->setText(qt(words.details));

    const Baseline hardest =
        verdict ? verdict->byClassifier[0].decisions.baseline : Baseline::Nothing;
    rival_.reset();
    if (hardest != Baseline::Nothing) {
        rival_ = baselinesOf(work.results().outcomes[0].recipe, verdict->classesApart).at(hardest);
        tryRival_->setText("Try " +
                           qt(baselineChoices.at(static_cast<std::size_t>(hardest)).label));
    }
    tryRival_->setVisible(rival_ && state_.document.scene().lesson.offers(Control::Methods));
    copy_->setEnabled(verdict.has_value());
}

void VerdictPage::refresh() {
    const EvaluationResults& results = state_.verdict.results();
    const bool known = !results.outcomes.empty() && state_.verdict.error().isEmpty();
    showAnswer(known ? verdictFor(results, results.outcomes[0].data) : std::nullopt, known);
    exportTable_->setEnabled(known && results.splitsDone > 0);
    for (QWidget* const part : std::initializer_list<QWidget*>{table_, remarks_, footnote_}) {
        part->setVisible(known);
    }
    if (!known) {
        chart_->showMessage({});
        return;
    }
    Chart chart = verdictChart(results);
    chart.heading.clear();
    footnote_->setText(
        chart.footnotes[0] +
        (results.splitsDone < results.splitsInAll
             ? QString(" %1 of %2 test parts are done, and the picture sharpens as more arrive.")
                   .arg(results.splitsDone)
                   .arg(results.splitsInAll)
             : " The answer compares the methods fold by fold, which is surer than the bars."));
    chart_->showChart(chart);
    fillResultsTable(
        *table_, results,
        scoresAmong({scoreOfVerdict(ScoreBasis::Decisions, results), Score::Sensitivity,
                     scoreOfVerdict(ScoreBasis::Ranking, results), Score::Brier},
                    results),
        Qt::Vertical);
    showRemarks(*remarks_, results);
}

} // namespace ballast
