#include "core/scene/files/format3_guesses.h"

#include "core/base/lists.h"
#include "core/io/case_folding.h"
#include "core/tables/columns/column_roles.h"
#include "core/tables/columns/own_columns.h"

#include <QRegularExpression>

namespace ballast {
namespace {

double formerWeightOfName(const std::string& name) {
    static const QString outcomes =
        "y|attrition|default|defaulted|exited|churned|status|result|response|event|death|died|dead|"
        "deceased|mortality|readmitted|relapse|failure|defects?|bankrupt|spam|anomaly|outlier|"
        "converted|approved|purchased|malignant|disease|stroke|biopsy|label|class|target|outcome|"
        "fraud|churn|diagnosis";
    static const QRegularExpression isOutcome("^(is[ _]?)?(" + outcomes + ")\\??$");
    static const QRegularExpression hasOutcome("(^|[^a-z])(" + outcomes + ")($|[^a-z])");
    static const QRegularExpression isTrait(
        "^(sex|gender|age|race|ethnicity|year|month|day|weekday|country)$");
    const QString plain = QString::fromStdString(folded(name));
    if (const Index rank = std::ranges::find(labelNames, folded(name)) - labelNames.begin();
        rank < std::ssize(labelNames)) {
        return (rank < 10 ? 12 : 8) - 0.01 * static_cast<double>(rank);
    }
    if (plain.contains(isOutcome)) {
        return 2.7;
    }
    if (plain.contains(isTrait)) {
        return -3;
    }
    return plain.contains(hasOutcome) ? 1 : 0;
}

double formerWeightOfValues(const ColumnSample& sample) {
    if (sample.distinct <= 2) {
        const double uneven = 3 * sample.rarest < 2 * sample.commonest ? 0.2 : 0;
        return sample.distinct == 2 ? 2 + uneven : -6;
    }
    if (sample.numbers == 0 || sample.distinct < 5 || 5 * sample.rarest > sample.commonest) {
        return 0;
    }
    return sample.rarest <= std::max<Index>(2, sample.present / 1000) ? -4 : -1;
}

} // namespace

bool wasIdentifier(const Table& table, Index column) {
    static const QRegularExpression idName(
        R"(^(?i:id|uuid|index|idx|row|row\.?names?|no\.?|nr\.?|#)$|(?i:[ _.-]id$|^id[ _.-])|[a-z](Id|ID)$)");
    return isAddedByResampling(table, column) ||
           QString::fromStdString(table.columns[column].name).contains(idName) ||
           whyRowIndex(table, column);
}

std::optional<Index> formerLabelOf(const Table& table, const Reading& reading) {
    const std::vector<Column>& columns = table.columns;
    if (const auto declared =
            std::ranges::find(columns, Column::Declared::Label, &Column::declared);
        declared != columns.end()) {
        return declared - columns.begin();
    }
    const std::vector<ColumnChoice> choices = choicesByColumn(table, reading);
    const Indices eligible = keptIf(indexRange(0, std::ssize(columns)), [&](Index i) {
        return columns[i].declared != Column::Declared::Unused &&
               makesFeatures(choices[i].kind.value_or(ColumnKind::Nominal)) &&
               !wasIdentifier(table, i);
    });
    std::vector<std::pair<double, Index>> weighed;
    for (const Index column : eligible) {
        const ColumnSample sample(columns[column].cells);
        const bool last = column == eligible.back();
        const bool named = isLabelName(columns[column].name);
        if (sample.holdsClasses() || (last && named && sample.distinct <= 30)) {
            const double values =
                std::max(formerWeightOfValues(sample), named && last ? 0.0 : -6.0);
            const double elsewhere = column == eligible.front() && values >= 0 ? 2.4 : values;
            weighed.emplace_back(
                formerWeightOfName(columns[column].name) + (last ? 5 + values : elsewhere), column);
        }
    }
    return weighed.empty() ? std::nullopt : std::optional(std::ranges::max(weighed).second);
}

} // namespace ballast
