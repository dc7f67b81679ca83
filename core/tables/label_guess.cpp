#include "core/tables/label_guess.h"

#include "core/io/case_folding.h"
#include "core/tables/columns/column_roles.h"

#include <QRegularExpression>

#include <algorithm>

namespace ballast {
namespace {

/// The first so many `labelNames` are seldom anything else.
constexpr Index sureNames = 10;

double weightOfName(const std::string& name) {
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
        return (rank < sureNames ? 12 : 8) - 0.01 * static_cast<double>(rank);
    }
    if (plain.contains(isOutcome)) {
        return 2.7;
    }
    if (plain.contains(isTrait)) {
        return -3;
    }
    return plain.contains(hasOutcome) ? 1 : 0;
}

bool holdsClasses(const ColumnSample& sample) {
    const Index most = sample.numbers == 0 ? 200 : 30;
    const bool repeats =
        sample.distinct <=
        std::max<Index>(2, sample.present < 10 ? sample.present - 1 : sample.present / 2);
    return sample.present > 0 && repeats && sample.distinct <= most &&
           (sample.wholeNumbers == sample.numbers || sample.distinct == 2);
}

/// Two classes speak for a label. Many numbers of which some are very rare speak for a count.
double weightOfValues(const ColumnSample& sample) {
    if (sample.distinct <= 2) {
        const double uneven = 3 * sample.rarest < 2 * sample.commonest ? 0.2 : 0;
        return sample.distinct == 2 ? 2 + uneven : -6;
    }
    if (sample.numbers == 0 || sample.distinct < 5 || 5 * sample.rarest > sample.commonest) {
        return 0;
    }
    return sample.rarest <= std::max<Index>(2, sample.present / 1000) ? -4 : -1;
}

double weightOfColumn(const std::string& name, const ColumnSample& sample, bool first, bool last) {
    const double values = isLabelName(name) ? std::max(weightOfValues(sample), last ? 0.0 : -6.0)
                                            : weightOfValues(sample);
    if (last) {
        return weightOfName(name) + (5 + values);
    }
    return weightOfName(name) + (first && values >= 0 ? 2.4 : values);
}

} // namespace

LabelGuess guessLabel(const Table& table, const Reading& reading) {
    const std::vector<Column>& columns = table.columns;
    const auto declared = std::ranges::find(columns, Column::Declared::Label, &Column::declared);
    if (declared != columns.end()) {
        return {{declared - columns.begin()}};
    }
    const std::vector<ColumnChoice> choices = choicesByColumn(table, reading);
    Indices eligible;
    for (Index i = 0; i < std::ssize(columns); ++i) {
        if (columns[i].declared != Column::Declared::Unused &&
            makesFeatures(choices[i].kind.value_or(ColumnKind::Nominal)) &&
            !whyIdentifier(table, i)) {
            eligible.push_back(i);
        }
    }
    LabelGuess guess;
    std::vector<std::pair<double, Index>> weighed;
    for (const Index column : eligible) {
        const ColumnSample sample(columns[column].cells);
        const bool last = column == eligible.back();
        const bool named = isLabelName(columns[column].name);
        // The last column with such a name is the label even if it is faulty, and the fault is
        // told.
        if (holdsClasses(sample) || (last && named && sample.distinct <= 30)) {
            weighed.emplace_back(
                weightOfColumn(columns[column].name, sample, column == eligible.front(), last),
                column);
        } else if (named && sample.numbers > 0) {
            guess.continuous = column;
        }
    }
    std::ranges::sort(weighed, std::greater());
    for (std::size_t i = 0; i < std::min<std::size_t>(weighed.size(), 5); ++i) {
        if (i == 0 || weighed[i].first > -5) {
            guess.candidates.push_back(weighed[i].second);
        }
    }
    guess.isClose = guess.candidates.size() > 1 && weighed[0].first - weighed[1].first < 2.5;
    return guess;
}

} // namespace ballast
