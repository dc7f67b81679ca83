#include "ui/tabs/tab_makers.h"

#include "core/evaluate/compare/verdict.h"
#include "core/evaluate/protocol.h"
#include "core/report/score_tables.h"
#include "ui/controls/theme.h"
#include "ui/controls/visibility.h"
#include "ui/controls/work_progress.h"
#include "ui/exporting/table_dialog.h"
#include "ui/figure/model/qt_text.h"
#include "ui/tabs/panel_table.h"
#include "ui/tabs/protocol_button.h"
#include "ui/tabs/results_table.h"

#include <QLabel>
#include <QScrollArea>

namespace ballast {
namespace {

QString asMarkup(const VerdictWords& words) {
    const auto safe = [](const std::string& text) { return qt(text).toHtmlEscaped(); };
    QStringList paragraphs{"<b>" + safe(words.headline) + ".</b> " + safe(words.sentences[0]),
                           safe(words.sentences[1]), safe(words.sentences[2])};
    if (!words.caution.empty()) {
        paragraphs.prepend("<b>⚠ " + safe(words.caution) + "</b>");
    }
    const QString start = "<p style='margin: 0 0 4px 0'>";
    return start + paragraphs.join("</p>" + start) + "</p>";
}

class VerdictTab : public QWidget {
public:
    explicit VerdictTab(AppState& state) : document_(state.document), verdict_(state.verdict) {
        answer_->setObjectName("answer");
        answer_->setTextInteractionFlags(Qt::TextSelectableByMouse);
        remarks_->setObjectName("verdict-remarks");
        table_->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
        table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        table_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        for (QWidget* const part : std::initializer_list<QWidget*>{answer_, table_, remarks_}) {
            part->setMinimumWidth(1);
        }
        QWidget* const page = widgetWith(vbox({answer_, table_, remarks_, spacer}, {4, 2, 4, 2}));
        setLayout(
            tabLayout({hbox({makeProtocolButton(state), {makeWorkProgress(verdict_), 1}, export_}),
                       {scrolling(page), 1}}));

        connect(&verdict_, &LongWork::changed, this, &VerdictTab::refresh);
        followVisibility(*this, [this](bool shown) { verdict_.want(shown); });
    }

private:
    void refresh() {
        const EvaluationResults& results = verdict_.results();
        const bool known = !results.outcomes.empty() && verdict_.error().isEmpty();
        const std::optional<Verdict> verdict =
            known ? verdictFor(results, results.outcomes[0].data) : std::nullopt;
        export_->setEnabled(known && results.splitsDone > 0);
        table_->setVisible(known);
        remarks_->setVisible(known);
        answer_->setTextFormat(verdict ? Qt::RichText : Qt::PlainText);
        if (verdict) {
            answer_->setText(asMarkup(wordsOf(*verdict)));
        } else if (!verdict_.error().isEmpty()) {
            answer_->setText(verdict_.error());
        } else if (verdict_.isBusy()) {
            answer_->setText(
                known ? "It is too early for an answer. These are the scores so far."
                      : "Comparing with no resampling, class weights and a tuned threshold…");
        } else {
            answer_->setText(verdict_.isStopped() ? "Stopped before there was an answer."
                                                  : "Too few rows have been tested to tell.");
        }
        if (known) {
            const Score decisions = verdict ? verdict->byClassifier[0].decisions.score
                                            : leadingScoreOf(results.protocol);
            const Score ranking =
                verdict ? verdict->byClassifier[0].ranking.score : Score::AveragePrecision;
            fillResultsTable(*table_, results,
                             scoresAmong({decisions, ranking, Score::Brier}, results),
                             Qt::Vertical);
            showRemarks(*remarks_, results);
        }
    }

    Document& document_;
    LiveVerdict& verdict_;
    QLabel* answer_ = plainLabel();
    QToolButton* export_ = toolButton("export-verdict", "Export…", {}, [this] {
        exportTable(verdict_.results(), TableOf::Verdict, document_, *window());
    });
    PanelTable* table_ = new PanelTable("Baselines");
    QLabel* remarks_ = remarkLabel();
};

} // namespace

QWidget* makeVerdictTab(AppState& state) {
    return new VerdictTab(state);
}

} // namespace ballast
