#include "core/tables/label_guess.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/io/case_folding.h"
#include "core/io/categories.h"
#include "core/tables/columns/column_roles.h"

#include <QRegularExpression>

#include <map>

namespace ballast {
namespace {

/// The first so many `labelNames` are seldom anything else.
constexpr Index sureNames = 10;
/// Columns whose weights differ by less are both likely.
constexpr double closeWeights = 2;
constexpr std::size_t fewRareFlags = 3;

double weightOfName(const std::string& name) {
    static const QString outcomes =
        "y|attrition|default|defaulted|exited|churned|status|result|response|event|death|died|dead|"
        "deceased|mortality|readmitted|relapse|failure|fail|defects?|bankrupt|spam|anomaly|outlier|"
        "converted|approved|purchased|malignant|disease|stroke|biopsy|label|class|target|outcome|"
        "fraud|fraudulent|churn|diagnosis|risk|cancell?ed|survived|delinquent";
    static const QRegularExpression isOutcome("^(is )?(" + outcomes + ")$");
    static const QRegularExpression hasOutcome("(^| )(" + outcomes + ")($| )");
    static const QRegularExpression isTrait("^(sex|gender|age|race|ethnicity|year|month|day|"
                                            "weekday|country)$|^(number of|no of|num|n) | count$");
    const QString words = QString::fromStdString(inWords(name));
    const std::string plain = QString(words).replace(' ', '_').toStdString();
    if (const Index rank = std::ranges::find(labelNames, plain) - labelNames.begin();
        rank < std::ssize(labelNames)) {
        return (rank < sureNames ? 14 : 8) - 0.01 * static_cast<double>(rank);
    }
    if (words.contains(isOutcome)) {
        return 5;
    }
    if (words.contains(isTrait)) {
        return -3;
    }
    return words.contains(hasOutcome) ? 2.5 : 0;
}

/// Two values, of which a fifth of the rows or fewer have one, though not just a handful.
bool isRareFlag(const ColumnSample& sample) {
    return sample.distinct == 2 && sample.wholeNumbers == sample.numbers && sample.rarest >= 5 &&
           5 * sample.rarest <= sample.present;
}

/// Classes of exactly one size were most likely made so, which only a label's are.
bool isEvenedOut(const ColumnSample& sample) {
    return sample.present >= 100 && sample.rarest == sample.commonest;
}

/// Two classes speak for a label, and more so if one is rare. Many numbers of which some are very
/// rare speak for a count.
double weightOfValues(const ColumnSample& sample) {
    if (sample.distinct <= 2) {
        const double uneven = 3 * sample.rarest < 2 * sample.commonest ? 0.2 : 0;
        return sample.distinct < 2 ? -6 : (isRareFlag(sample) ? 4 : 2 + uneven);
    }
    if (sample.numbers == 0 || sample.distinct < 5 || 5 * sample.rarest > sample.commonest) {
        return 0;
    }
    return sample.rarest <= std::max<Index>(2, sample.present / 1000) ? -4 : -1;
}

/// Those that have the rarer of the column's two values.
Indices rowsFlaggedBy(const Column& column) {
    const Categories values = categoriesOf(column.cells);
    const Index rarer = std::ranges::min_element(values.counts) - values.counts.begin();
    return keptIf(indexRange(0, column.cells.size()),
                  [&](Index row) { return values.ofRow[row] == rarer; });
}

/// A flag that is set wherever one of some others is, and hardly anywhere else, sums them up, as
/// "failure" does the kinds of failure. A flag that is set only within another is no label.
void weighUnions(const Table& table, const Indices& flags, std::map<Index, double>& weights) {
    const std::vector<Indices> rows =
        transformed(flags, [&](Index flag) { return rowsFlaggedBy(table.columns[flag]); });
    std::set<Index> parts;
    for (std::size_t whole = 0; whole < flags.size(); ++whole) {
        std::vector<Indices> within;
        for (std::size_t part = 0; part < flags.size(); ++part) {
            if (rows[part].size() < rows[whole].size() &&
                std::ranges::includes(rows[whole], rows[part])) {
                within.push_back(rows[part]);
                parts.insert(flags[part]);
            }
        }
        if (within.size() > 1 && 10 * unionOf(within).size() >= 9 * rows[whole].size()) {
            weights[flags[whole]] += 10;
        }
    }
    for (const Index part : parts) {
        weights[part] -= 3;
    }
}

Indices eligibleColumns(const Table& table, const Reading& reading) {
    const std::vector<ColumnChoice> choices = choicesByColumn(table, reading);
    return keptIf(indexRange(0, std::ssize(choices)), [&](Index i) {
        return table.columns[i].declared != Column::Declared::Unused &&
               makesFeatures(choices[i].kind.value_or(ColumnKind::Nominal)) &&
               !whyIdentifier(table, i);
    });
}

/// Where columns have names, a balanced flag may stand last by chance.
bool mayStandAnywhere(const Column& column, const ColumnSample& sample) {
    return !isUnnamed(column) && weightOfName(column.name) <= 0 && sample.distinct == 2 &&
           4 * sample.rarest > sample.present && !isEvenedOut(sample);
}

struct Weighing {
    std::map<Index, double> weights;
    Indices rareFlags;
    bool lastIsPassedOver = false;
    std::optional<Index> continuous;

    void add(const Column& column, Index place, bool first, bool last) {
        const ColumnSample sample(column.cells);
        const bool named = isLabelName(column.name);
        // The last column with such a name is the label even if it is faulty, and the fault is
        // told.
        if (!sample.holdsClasses() && !(last && named && sample.distinct <= 30)) {
            continuous = named && sample.numbers > 0 ? place : continuous;
            return;
        }
        const double values = std::max(weightOfValues(sample), named && last ? 0.0 : -6.0);
        lastIsPassedOver = last && !rareFlags.empty() && rareFlags.size() <= fewRareFlags &&
                           mayStandAnywhere(column, sample);
        const double asFirst = first && values >= 0 ? 1.5 : 0;
        const double asLast = lastIsPassedOver ? 1 : 5;
        weights[place] = weightOfName(column.name) + values + (last ? asLast : asFirst);
        if (isRareFlag(sample)) {
            rareFlags.push_back(place);
        }
    }

    void compareRareFlags(const Table& table, Index last) {
        // Many rare flags are symptoms or dummies, and rarity speaks for none of them.
        for (const Index flag : rareFlags) {
            weights[flag] -= rareFlags.size() > fewRareFlags && flag != last ? 2 : 0;
        }
        // The work grows with the square of their number.
        if (rareFlags.size() > 1 && rareFlags.size() <= 50) {
            weighUnions(table, rareFlags, weights);
        }
    }
};

} // namespace

LabelGuess guessLabel(const Table& table, const Reading& reading) {
    const std::vector<Column>& columns = table.columns;
    const auto declared = std::ranges::find(columns, Column::Declared::Label, &Column::declared);
    if (declared != columns.end()) {
        return {{declared - columns.begin()}};
    }
    const Indices eligible = eligibleColumns(table, reading);
    if (eligible.empty()) {
        return {};
    }
    Weighing weighing;
    for (const Index column : eligible) {
        weighing.add(columns[column], column, column == eligible.front(),
                     column == eligible.back());
    }
    weighing.compareRareFlags(table, eligible.back());

    LabelGuess guess{.continuous = weighing.continuous};
    std::vector<std::pair<double, Index>> weighed = transformed(
        weighing.weights, [](const auto& entry) { return std::pair(entry.second, entry.first); });
    std::ranges::sort(weighed, std::greater());
    for (std::size_t i = 0; i < std::min<std::size_t>(weighed.size(), 5); ++i) {
        if (i == 0 || weighed[i].first > -5) {
            guess.candidates.push_back(weighed[i].second);
        }
        if (i > 0 && i < guess.candidates.size() &&
            weighed[0].first - weighed[i].first < closeWeights) {
            guess.rivals.push_back(weighed[i].second);
        }
    }
    // Unless a name settles it, the user must be asked before the last column is passed over.
    if (weighing.lastIsPassedOver && weighed[0].first < 10 &&
        weighed[0].second != eligible.back() && !contains(guess.rivals, eligible.back())) {
        guess.rivals.push_back(eligible.back());
    }
    return guess;
}

std::string askWhichLabel(const Table& table, const LabelGuess& guess) {
    const auto nameOf = [&](Index column) { return inQuotes(table.columns[column].name); };
    return fmt::format("the label could be {} or {}; say which (--label)",
                       nameOf(guess.candidates[0]),
                       joined(transformed(guess.rivals, nameOf), " or "));
}

} // namespace ballast
