#include "core/tables/columns/column_roles.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/case_folding.h"
#include "core/tables/columns/own_columns.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace ballast {
namespace {

/// The synthetic rows that end a resampled file have no numbers.
bool countsRows(const Cells& cells, Index fewest) {
    const double first = parseNumber(cells[0]).value_or(-1);
    Index counted = 0;
    for (Index row = 0; row < cells.size(); ++row) {
        if (row == counted && parseNumber(cells[row]) == first + static_cast<double>(row)) {
            ++counted;
        } else if (!cells[row].empty()) {
            return false;
        }
    }
    return counted >= fewest && (first == 0 || first == 1);
}

} // namespace

ColumnSample::ColumnSample(const Cells& cells) {
    std::unordered_map<std::string, Index> seen;
    for (Index row = 0; row < cells.size(); row += 1 + cells.size() / 20'000) {
        const std::string_view cell = cells[row];
        if (isMissing(cell)) {
            continue;
        }
        ++present;
        const std::optional<double> number = parseNumber(cell);
        commonest = std::max(commonest, ++seen[number ? formatExact(*number) : folded(cell)]);
        if (number) {
            ++numbers;
            wholeNumbers += *number == std::floor(*number) ? 1 : 0;
            smallest = std::min(smallest, *number);
        }
    }
    distinct = std::ssize(seen);
    rarest = commonest;
    for (const auto& value : seen) {
        rarest = std::min(rarest, value.second);
    }
}

std::vector<ColumnChoice> choicesByColumn(const Table& table, const Reading& reading) {
    std::vector<ColumnChoice> choices(table.columns.size());
    // One column may have been named in two ways.
    for (const auto& [name, given] : reading.columns) {
        ColumnChoice& choice = choices[table.findColumn(name)];
        choice = {given.kind ? given.kind : choice.kind, given.kind ? given.order : choice.order,
                  given.codes ? given.codes : choice.codes,
                  given.name.empty() ? choice.name : given.name};
    }
    return choices;
}

std::optional<std::string> whyIdentifier(const Table& table, Index column) {
    static const QRegularExpression idName(
        R"(^(?i:id|uuid|index|idx|row|row\.?names?|no\.?|nr\.?|#)$|(?i:[ _.-]id$|^id[ _.-])|[a-z](Id|ID)$)");
    const Column& candidate = table.columns[column];
    if (isAddedByResampling(table, column)) {
        return "it was added by resampling";
    }
    if (idName.match(QString::fromStdString(candidate.name)).hasMatch()) {
        return "its name marks it as an ID";
    }
    const bool unnamed = isUnnamed(candidate);
    const bool leading = column == 0 || (column == 1 && unnamed && candidate.name[0] != '#');
    if (!leading || table.columns.size() < 3 || table.rows() == 0) {
        return std::nullopt;
    }
    const ColumnSample sample(candidate.cells);
    if (sample.present == 0) {
        return std::nullopt;
    }
    const bool nearlyUnique = 10 * sample.distinct >= 9 * sample.present;
    const bool whole = sample.wholeNumbers == sample.present;
    if (unnamed && !isUnnamed(table.columns.back()) && (whole || sample.numbers == 0)) {
        return "it is a row index";
    }
    if (countsRows(candidate.cells, unnamed ? 8 : 20)) {
        return "it counts the rows";
    }
    const bool likeCodes = sample.numbers == 0 || (unnamed && whole && sample.smallest >= 10'000);
    if (table.rows() >= 8 && nearlyUnique && likeCodes) {
        return "it looks like an ID, with a new value in nearly every row";
    }
    return std::nullopt;
}

} // namespace ballast
