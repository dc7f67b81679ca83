#include "core/tables/columns/column_roles.h"

#include "core/base/errors.h"
#include "core/base/sorting.h"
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

/// What a table's rows may be of.
constexpr const char* subjects =
    "patient|pat|subject|subj|participant|person|individual|respondent|user|customer|cust|client|"
    "donor|animal|mouse|speaker|student|household|family|case|employee|member|account|applicant|"
    "mrn|pid";
constexpr const char* events = "row|record|sample|serial|policy|order|invoice|transaction|claim|"
                               "stay|encounter|loan|card|ticket|phone";

/// Text, or whole numbers that are large and all as long, or that nearly fill their range.
bool holdsIdValues(const ColumnSample& sample) {
    if (sample.numbers < sample.present) {
        return true;
    }
    const bool areAsLong = sample.smallest >= 10'000 && sample.largest < 10 * sample.smallest;
    return areAsLong || sample.smallest >= 1e6 ||
           (10 * sample.distinct >= 9 * sample.present &&
            sample.largest - sample.smallest < 3 * static_cast<double>(sample.present));
}

bool isIdByNameAndValues(const Column& column) {
    static const QRegularExpression sureName(
        R"(^(index|idx|row|row ?names?|no|nr|#)$|(^| )(id|uid|uuid|guid|identifier)$|^id )");
    static const QRegularExpression possibleName("(id|identifier|number|num|nbr|nr|no|#)$");
    static const QRegularExpression numbersThings(
        QString("(^| )(%1|%2) ?(id|identifier|number|num|nbr|nr|no|key|code|#)$")
            .arg(subjects, events));
    const QString words = QString::fromStdString(inWords(column.name));
    const bool isOfThings = words.contains(numbersThings);
    if (!isOfThings && !words.contains(sureName) && !words.contains(possibleName) &&
        !isNamedLikeSubject(column.name)) {
        return false;
    }
    const ColumnSample sample(column.cells);
    const bool hardlyRepeats = 2 * sample.distinct > sample.present;
    if (words.contains(sureName)) {
        // A few values with many rows to each are categories, as in admission_type_id.
        return isOfThings || !words.contains(' ') || hardlyRepeats ||
               (sample.wholeNumbers == sample.numbers && sample.distinct > 10 &&
                (sample.distinct > 200 || sample.present < 50 * sample.distinct));
    }
    return sample.wholeNumbers == sample.numbers &&
           (sample.distinct >= 20 || (isOfThings && hardlyRepeats)) &&
           (isOfThings || holdsIdValues(sample));
}

} // namespace

ColumnSample::ColumnSample(const Cells& cells) {
    std::unordered_map<std::string, Index> words;
    std::vector<double> values;
    for (Index row = 0; row < cells.size(); row += 1 + cells.size() / 20'000) {
        if (const std::optional<double> number = parseNumber(cells[row])) {
            values.push_back(*number);
            wholeNumbers += *number == std::floor(*number) ? 1 : 0;
            smallest = std::min(smallest, *number);
            largest = std::max(largest, *number);
        } else if (!isMissing(cells[row])) {
            ++words[folded(cells[row])];
        }
    }
    numbers = std::ssize(values);
    const auto addValue = [this](Index rows) {
        present += rows;
        rarest = distinct++ == 0 ? rows : std::min(rarest, rows);
        commonest = std::max(commonest, rows);
    };
    for (const auto& word : words) {
        addValue(word.second);
    }
    sortRising(values);
    for (auto first = values.begin(); first != values.end();) {
        const auto end = std::find_if(first, values.end(), [&](double x) { return x != *first; });
        addValue(end - first);
        first = end;
    }
}

bool ColumnSample::holdsClasses() const {
    const Index most = numbers == 0 ? 200 : 30;
    const bool repeats = distinct <= std::max<Index>(2, present < 10 ? present - 1 : present / 2);
    return present > 0 && repeats && distinct <= most && (wholeNumbers == numbers || distinct == 2);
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

bool isNamedLikeSubject(const std::string& name) {
    static const QRegularExpression subject(
        QString("^(%1) ?(id|no|nr|nbr|num|number|code|key|name|#)?$").arg(subjects));
    return QString::fromStdString(inWords(name)).contains(subject);
}

std::optional<std::string> whyIdentifier(const Table& table, Index column) {
    if (isAddedByResampling(table, column)) {
        return "it was added by resampling";
    }
    if (isIdByNameAndValues(table.columns[column])) {
        return "its name marks it as an ID";
    }
    return whyRowIndex(table, column);
}

std::optional<std::string> whyRowIndex(const Table& table, Index column) {
    const Column& candidate = table.columns[column];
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
