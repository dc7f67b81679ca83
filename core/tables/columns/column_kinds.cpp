#include "core/tables/columns/column_kinds.h"

#include "core/base/lists.h"
#include "core/io/case_folding.h"
#include "core/tables/columns/free_text.h"

#include <QDate>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <unordered_set>

namespace ballast {
namespace {

using Words = std::vector<std::string>;

const std::vector<Words> scaleWords{
    {"none", "very low", "vlow", "low", "med", "medium", "moderate", "high", "very high", "vhigh"},
    {"never", "rarely", "sometimes", "often", "usually", "always"},
    {"very poor", "poor", "fair", "average", "good", "very good", "excellent"},
    {"strongly disagree", "disagree", "neutral", "agree", "strongly agree"},
    {"none", "mild", "moderate", "severe"},
    {"i", "ii", "iii", "iv", "v"},
    {"small", "med", "medium", "large", "big"}};
/// Single letters may mean anything, so these order a column but do not make it ordinal.
const std::vector<Words> sizeWords{{"xs", "s", "m", "l", "xl", "xxl"}};

/// The list that has all of these names, or null.
const Words* listHolding(const std::vector<Words>& lists, const Words& names) {
    const auto found = std::ranges::find_if(lists, [&](const Words& list) {
        return std::ranges::all_of(
            names, [&](const std::string& name) { return contains(list, folded(name)); });
    });
    return found == lists.end() ? nullptr : &*found;
}

/// Whether an even sample of the cells that are there all pass.
template <typename Test>
bool sampleIsAll(const Cells& cells, Test test) {
    Index passed = 0;
    for (Index row = 0; row < cells.size(); row += 1 + cells.size() / 500) {
        if (isMissing(cells[row])) {
            continue;
        }
        if (!test(QString::fromUtf8(cells[row].data(), std::ssize(cells[row])))) {
            return false;
        }
        ++passed;
    }
    return passed > 0;
}

bool spellsDate(const QString& cell) {
    static const QRegularExpression date(
        R"(^((\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/. ](\d\d?|[A-Za-z]{3,9})[-/. ](\d\d){1,2}|[A-Za-z]{3,9}\.? \d\d?, \d{4})([ T]\d\d?:\d\d.*)?|(19|20)\d\d-(0\d|1[012])|\d\d?:\d\d(:\d\d)?( ?[AaPp][Mm])?)$)");
    return date.match(cell).hasMatch();
}

/// Such as 20200131.
bool isDateAsNumber(const QString& cell) {
    const int number = cell.toInt();
    return number / 10000 >= 1900 && number / 10000 < 2100 &&
           QDate::isValid(number / 10000, number / 100 % 100, number % 100);
}

/// Whole numbers that never repeat, where a measurement would have done so ten times by chance, or
/// that only ever rise.
bool looksLikeSerials(std::vector<double> values) {
    // The synthetic rows that end a resampled file have no IDs.
    while (std::isnan(values.back())) {
        values.pop_back();
    }
    std::unordered_set<double> seen;
    for (const double value : values) {
        if (std::isnan(value) || !seen.insert(value).second) {
            return false;
        }
    }
    const auto count = static_cast<double>(values.size());
    const double range = std::ranges::max(values) - std::ranges::min(values);
    return count >= 20 && (count * count / (2 * range) > 10 ||
                           (count >= 50 && range < 50 * count && std::ranges::is_sorted(values)));
}

ColumnKind kindOfText(const Column& column) {
    if (sampleIsAll(column.cells, spellsDate)) {
        return ColumnKind::Date;
    }
    std::unordered_set<std::string_view> seen;
    Index present = 0;
    for (Index row = 0; row < column.cells.size(); row += 1 + column.cells.size() / 20'000) {
        if (!isMissing(column.cells[row])) {
            seen.insert(column.cells[row]);
            ++present;
        }
    }
    const bool declared = column.declared == Column::Declared::Nominal;
    if (present >= 20 && 10 * std::ssize(seen) >= 9 * present) {
        return ColumnKind::Id;
    }
    if (!declared && isFreeText(column)) {
        return ColumnKind::Text;
    }
    const Words names = seen.size() > 3 * mostLevels ? Words() : categoriesOf(column.cells).names;
    if (names.size() == 2 && (listHolding(flagWords, names) || names == Words{"0", "1"})) {
        return ColumnKind::Flag;
    }
    return !declared && names.size() > 2 && listHolding(scaleWords, names) ? ColumnKind::Ordinal
                                                                           : ColumnKind::Nominal;
}

std::optional<double> leadingNumber(const std::string& name) {
    static const QRegularExpression number(R"(\d+(\.\d+)?)");
    const std::optional<double> found =
        parseNumber(number.match(QString::fromStdString(name)).captured().toStdString());
    return found && (name.starts_with('<') || folded(name).starts_with("under")) ? *found - 1e-6
                                                                                 : found;
}

/// "<0.01", "≥ 90".
std::optional<double> parseBound(std::string_view cell) {
    static const QRegularExpression bound(R"(^(?:[<>]=?|[≤≥])\s*(\S+)$)");
    // In <1,000 the comma groups thousands, and in <0,01 it is the decimal mark.
    static const QRegularExpression thousands(R"((?<=^[1-9]|^[1-9]\d|^[1-9]\d\d),(?=\d{3}$))");
    return parseNumber(bound.match(QString::fromUtf8(cell.data(), std::ssize(cell)))
                           .captured(1)
                           .remove(thousands)
                           .replace(',', '.')
                           .toStdString());
}

/// Such as V57 or E888.1, which show that the numbers beside them are codes too.
bool isLetteredCode(std::string_view cell) {
    return cell.size() > 2 && cell[0] >= 'A' && cell[0] <= 'Z' && cell[1] != '-' &&
           parseNumber(cell.substr(1));
}

bool hasManyLevels(const std::vector<double>& values) {
    std::set<double> levels;
    for (auto value = values.begin(); value != values.end() && levels.size() <= mostLevels;
         ++value) {
        if (!std::isnan(*value)) {
            levels.insert(*value);
        }
    }
    return levels.size() > mostLevels;
}

/// Whole numbers that repeat, under a name such as trade_code or job type.
bool holdsCategoryCodes(const Column& column, const std::vector<double>& values) {
    static const QRegularExpression code(
        "(^| )(code|cd|type|category|id|zip|zipcode|postcode|sic|naics|icd)$");
    static const QRegularExpression quantity("(^| )(of|o|lines|loc|number|num|count|n|per|by) ");
    const QString words = QString::fromStdString(inWords(column.name));
    if (!words.contains(code) || words.contains(quantity)) {
        return false;
    }
    const std::vector<double> present = keptIf(values, [](double x) { return !std::isnan(x); });
    const std::set levels(present.begin(), present.end());
    return levels.size() > 2 && 2 * levels.size() <= present.size() && decimalsOf(present) == 0;
}

} // namespace

ParsedColumn::ParsedColumn(const Cells& cells, bool isOfNumbers)
    : values(cells.size(), std::numeric_limits<double>::quiet_NaN()) {
    for (Index row = 0; row < cells.size(); ++row) {
        if (const std::optional<double> number = parseNumber(cells[row])) {
            values[row] = *number;
            ++numbers;
        } else if (!isMissingNumber(cells[row]) && texts++ == 0) {
            firstText = row;
        }
    }
    if (texts == 0 || !(isOfNumbers || hasManyLevels(values))) {
        return;
    }
    std::map<Index, double> bounded;
    std::optional<Index> firstWord;
    Index codes = 0;
    for (Index row = 0; row < cells.size(); ++row) {
        if (std::isnan(values[row]) && !isMissingNumber(cells[row])) {
            const std::optional<double> bound = parseBound(cells[row]);
            if (bound) {
                bounded[row] = *bound;
            } else if (!firstWord) {
                firstWord = row;
            }
            codes += isLetteredCode(cells[row]) ? 1 : 0;
        }
    }
    const Index words = texts - std::ssize(bounded);
    firstText = firstWord.value_or(firstText);
    if (numbers + std::ssize(bounded) > 3 * words && (codes < 3 || 2 * codes < words)) {
        for (const auto& [row, bound] : bounded) {
            values[row] = bound;
        }
        bounds = std::ssize(bounded);
        numbers += bounds;
        strays = words;
        texts = 0;
    }
}

ColumnKind guessKind(const Column& column, const ParsedColumn& parsed) {
    if (parsed.numbers + parsed.texts == 0) {
        return ColumnKind::Unused;
    }
    if (!parsed.isNumeric() || column.declared == Column::Declared::Nominal) {
        return kindOfText(column);
    }
    const ColumnKind kind = kindOfNumbers(parsed.values);
    if (kind == ColumnKind::Number || kind == ColumnKind::Flag) {
        return kind;
    }
    if (sampleIsAll(column.cells, isDateAsNumber)) {
        return ColumnKind::Date;
    }
    if (looksLikeSerials(parsed.values)) {
        return ColumnKind::Id;
    }
    if (holdsPersonalNumbers(column)) {
        return ColumnKind::Text;
    }
    if (holdsCategoryCodes(column, parsed.values)) {
        return ColumnKind::Nominal;
    }
    // No quantity is written as 00501.
    const bool unpadded = sampleIsAll(column.cells, [](const QString& cell) {
        return cell.size() < 4 || cell[0] != '0' || cell.contains('.');
    });
    if (unpadded) {
        return kind;
    }
    const ColumnKind asText = kindOfText(column);
    return makesFeatures(asText) ? ColumnKind::Nominal : asText;
}

std::vector<double> withCodes(std::vector<double> codes, std::string_view list) {
    for (const std::string& item : split(list, ',')) {
        const std::optional<double> code =
            parseNumber(QString::fromStdString(item).replace(u'−', u'-').toStdString());
        if (!code) {
            throw InputError("a special code is a number, such as 999 or -1, and {} is none",
                             inQuotes(item));
        }
        if (!contains(codes, *code)) {
            codes.push_back(*code);
        }
    }
    return codes;
}

std::string formatCodes(const std::vector<double>& codes) {
    return joined(transformed(codes, formatExact), ",");
}

std::vector<std::string> inNaturalOrder(std::vector<std::string> names) {
    for (const std::vector<Words>* const lists : {&flagWords, &scaleWords, &sizeWords}) {
        if (const Words* const list = listHolding(*lists, names)) {
            std::ranges::sort(names, {}, [list](const std::string& name) {
                return std::ranges::find(*list, folded(name));
            });
            return names;
        }
    }
    const bool allNumbers = std::ranges::all_of(
        names, [](const std::string& name) { return parseNumber(name).has_value(); });
    if (!allNumbers && std::ranges::all_of(names, [](const std::string& name) {
            return leadingNumber(name).has_value();
        })) {
        std::ranges::stable_sort(names, {}, leadingNumber);
    }
    return names;
}

} // namespace ballast
