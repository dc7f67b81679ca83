#include "ui/tabs/results_table.h"

#include "core/report/remarks.h"
#include "core/report/score_tables.h"
#include "ui/figure/model/qt_text.h"
#include "ui/tabs/panel_table.h"

#include <QLabel>

namespace ballast {
namespace {

QString withLargeMarks(const std::string& text) {
    return qt(text).replace(u'•', u'●').replace(u'◦', u'○');
}

} // namespace

void fillResultsTable(PanelTable& table, const EvaluationResults& results,
                      const std::vector<Score>& scores, Qt::Orientation methodsRun) {
    const TextTable text = scoreTable(results, results.outcomes[0].data, scores);
    const auto methods = static_cast<int>(text.rows.size());
    const int measures = static_cast<int>(text.header.size()) - 1;
    const bool across = methodsRun == Qt::Horizontal;
    table.setColumnCount(across ? methods : measures);
    table.setRowCount(across ? measures : methods);
    for (int measure = 0; measure < measures; ++measure) {
        const std::string tip = measure < std::ssize(scores) ? definitionOf(scores[measure]) : "";
        table.setHeading(across ? Qt::Vertical : Qt::Horizontal, measure,
                         qt(text.header[measure + 1]), qt(tip));
    }
    for (int method = 0; method < methods; ++method) {
        const Outcome& outcome = results.outcomes[method];
        const QString tip =
            qt(outcome.label + '\n' + joined(textsOf(outcome.notes()), "\n")).trimmed();
        QFont name;
        name.setUnderline(methods > 1 && outcome.label == results.reference);
        table.setHeading(methodsRun, method, qt(text.rows[method][0].text), tip).setFont(name);
        for (int measure = 0; measure < measures; ++measure) {
            const TextTable::Cell& cell = text.rows[method][measure + 1];
            auto* const item =
                new QTableWidgetItem((outcome.isPreview ? "≈" : "") +
                                     qt(cell.text).replace(" ± ", "±") + withLargeMarks(cell.mark));
            QFont weight;
            weight.setBold(cell.best);
            item->setFont(weight);
            item->setToolTip(plainTip(tip));
            table.setItem(across ? measure : method, across ? method : measure, item);
        }
    }
    table.fitText();
}

void showRemarks(QLabel& label, const EvaluationResults& results) {
    const std::string all = joined(textsOf(notesOn(results)), "\n");
    label.setToolTip(all.empty() ? QString() : plainTip(qt(all)));
    // The remarks tell of the leaks already.
    const Notes notes = notesOnMethods(results);
    const bool preview = std::ranges::any_of(results.outcomes, &Outcome::isPreview);
    const std::string more =
        notes.size() > 1 ? fmt::format(" Point here for {} more.", notes.size() - 1) : "";
    label.setText(withLargeMarks((preview ? "≈ marks a preview. " : "") + remarksOn(results) +
                                 (results.outcomes.size() > 1 ? " The best scores are bold." : "") +
                                 (notes.empty() ? "" : " Note: " + notes[0].text + '.' + more)));
}

} // namespace ballast
