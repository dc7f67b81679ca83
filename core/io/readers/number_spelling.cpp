#include "core/io/readers/number_spelling.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace ballast {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool skip(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

std::string_view takeDigits(std::string_view& text) {
    const std::string_view digits(text.begin(), std::ranges::find_if_not(text, isDigit));
    text.remove_prefix(digits.size());
    return digits;
}

/// Removes a sign of percent or of money.
bool takeUnit(std::string_view& cell) {
    for (const std::string_view sign : {"%", "$", "€", "£"}) {
        const bool trailing = cell.ends_with(sign);
        if (trailing || (sign != "%" && skip(cell, sign))) {
            cell = trimmed(cell.substr(0, cell.size() - (trailing ? sign.size() : 0)));
            return true;
        }
    }
    return false;
}

/// Also as accountants write it: (1.5) and 1.5-.
bool takeMinus(std::string_view& cell) {
    if (cell.ends_with('-') || (cell.ends_with(')') && skip(cell, "("))) {
        cell.remove_suffix(1);
        return true;
    }
    return skip(cell, "-") || skip(cell, "−");
}

/// The plain spelling of a cell whose decimal mark is `decimal`, or none if it is no such number.
std::optional<std::string> respelt(std::string_view cell, char decimal) {
    std::string plain = takeMinus(cell) ? "-" : "";
    takeUnit(cell);
    if (plain.empty()) {
        skip(cell, "+");
    }
    const std::string_view lead = takeDigits(cell);
    plain += lead;
    const std::initializer_list<std::string_view> groupMarks{
        decimal == '.' ? "," : ".", " ", "'", "’", "\u00a0", "\u202f"};
    const bool canGroup = !lead.empty() && lead.size() <= 3 && lead[0] != '0';
    while (canGroup &&
           std::ranges::any_of(groupMarks, [&](auto mark) { return skip(cell, mark); })) {
        const std::string_view group = takeDigits(cell);
        if (group.size() != 3) {
            return std::nullopt;
        }
        plain += group;
    }
    if (skip(cell, {&decimal, 1})) {
        if (decimal == ',' && (cell.empty() || !isDigit(cell[0]))) {
            return std::nullopt;
        }
        plain += '.';
    }
    if (cell.find('.') != std::string_view::npos) {
        return std::nullopt;
    }
    plain += cell;
    return parseNumber(plain) ? std::optional(plain) : std::nullopt;
}

/// Which decimal marks are proved by cells that can be read only one way.
struct Evidence {
    bool point = false;
    bool comma = false;

    std::optional<char> verdict() const {
        return point == comma ? std::nullopt : std::optional(point ? '.' : ',');
    }
};

struct Survey {
    Evidence evidence;
    /// Some cell is, or may be, a number that is not spelt plainly.
    bool needsWork = false;
    /// With a decimal point, some cell would be spelt otherwise.
    bool changesWithPoint = false;
};

/// Quicker than parsing it, for the digits that most cells are.
bool isPlainNumber(std::string_view cell) {
    std::size_t digits = 0;
    std::size_t points = 0;
    for (const char c : cell) {
        digits += c >= '0' && c <= '9' ? 1 : 0;
        points += c == '.' ? 1 : 0;
    }
    return (digits > 0 && digits < 300 && points <= 1 &&
            digits + points + (cell[0] == '-' ? 1 : 0) == cell.size()) ||
           parseNumber(cell);
}

Survey survey(const Cells& cells) {
    Survey result;
    Index balance = 0;
    for (Index row = 0; row < cells.size(); ++row) {
        const std::string_view cell = cells[row];
        const std::size_t point = cell.find('.');
        if (isPlainNumber(cell) && (point == std::string_view::npos || cell.size() - point != 4)) {
            result.evidence.point = result.evidence.point || point != std::string_view::npos;
            result.changesWithPoint = result.changesWithPoint || cell[0] == '+';
            ++balance;
            continue;
        }
        const std::optional<std::string> withPoint = respelt(cell, '.');
        const bool asPoint = withPoint.has_value();
        const bool asComma = respelt(cell, ',').has_value();
        result.changesWithPoint =
            result.changesWithPoint || (asPoint ? *withPoint != cell : asComma);
        result.evidence.point = result.evidence.point || (asPoint && !asComma);
        result.evidence.comma = result.evidence.comma || (asComma && !asPoint);
        result.needsWork = result.needsWork || asComma || (asPoint && !parseNumber(cell));
        balance += asPoint || asComma ? 1 : (isMissingNumber(cell) ? 0 : -1);
    }
    return balance > 0 ? result : Survey();
}

std::vector<Survey> surveyColumns(const Table& table, const std::stop_token& stop) {
    std::vector<Survey> surveys(table.columns.size());
    RowBlocks(std::ssize(surveys), 20 * table.rows())
        .run([&](Index /*block*/, Index first, Index end) {
            for (Index i = first; i < end; ++i) {
                throwIfCancelled(stop);
                surveys[i] = survey(table.columns[i].cells);
            }
        });
    return surveys;
}

/// Returns the first row whose cell could be read two ways, if there is one.
std::optional<Index> respellColumn(Column& column, char decimal) {
    std::optional<Index> ambiguous;
    Cells plain;
    for (Index row = 0; row < column.cells.size(); ++row) {
        const std::string_view cell = column.cells[row];
        const std::optional<std::string> own = respelt(cell, decimal);
        const std::optional<std::string> other = respelt(cell, decimal == '.' ? ',' : '.');
        if (!ambiguous && own && other && own != other) {
            ambiguous = row;
        }
        plain.append(own ? *own : other.value_or(std::string(cell)));
    }
    std::swap(column.cells, plain);
    return ambiguous;
}

void noteUnit(const Column& column, const Cells& spelt, Notes& notes) {
    for (Index row = 0; row < spelt.size(); ++row) {
        if (std::string_view cell = spelt[row]; spelt[row] != column.cells[row] && takeUnit(cell)) {
            notes.push_back(Note::info("column {} loses its unit: {} is read as {}",
                                       inQuotes(column.name), inQuotes(spelt[row]),
                                       column.cells[row]));
            return;
        }
    }
}

} // namespace

bool spellsNumber(std::string_view cell) {
    return parseNumber(cell) || respelt(cell, ',') || respelt(cell, '.');
}

void respellNumbers(Table& table, const Dialect& dialect, const Progress& progress) {
    const Index columns = std::ssize(table.columns);
    const std::vector<Survey> surveys = surveyColumns(table, progress.stop);
    Evidence overall;
    for (const Survey& found : surveys) {
        overall = {overall.point || found.evidence.point, overall.comma || found.evidence.comma};
    }
    if (overall.comma) {
        table.notes.push_back(Note::info("commas in numbers are read as decimal marks"));
    }

    bool noted = dialect.decimal.has_value();
    for (Index i = 0; i < columns; ++i) {
        progress.report(columns + i, 2 * columns);
        Column& column = table.columns[i];
        const Evidence own = surveys[i].evidence;
        const std::optional<char> proved =
            own.point || own.comma ? own.verdict() : overall.verdict();
        const bool staysAsItIs =
            proved == '.' && dialect.decimal != ',' && !surveys[i].changesWithPoint;
        // In what `resample` writes, the parents "12 345" are two rows.
        const bool listsRows =
            column.name == "parents" && i > 0 && table.columns[i - 1].name == "synthetic";
        if (!surveys[i].needsWork || staysAsItIs || listsRows) {
            continue;
        }
        const Cells spelt = column.cells;
        const std::optional<Index> row =
            respellColumn(column, dialect.decimal.value_or(proved.value_or('.')));
        noteUnit(column, spelt, table.notes);
        if (!row || dialect.decimal) {
            continue;
        }
        const std::string place = fmt::format("line {}, column {}: {}", table.lines[*row],
                                              inQuotes(column.name), inQuotes(spelt[*row]));
        const bool changed = spelt[*row] != column.cells[*row];
        if (changed && !proved) {
            throw InputError("{} could be {} or {}; say which mark is the decimal one "
                             "(--decimal point or comma)",
                             place, column.cells[*row], respelt(spelt[*row], ',').value_or(""));
        }
        // Semicolons suggest a locale that groups thousands with a point.
        if (!noted && ((changed && !own.verdict()) || (!proved && dialect.separator == ';'))) {
            table.notes.push_back(Note::warning("{} is read as {}; --decimal says otherwise", place,
                                                column.cells[*row]));
            noted = true;
        }
    }
}

} // namespace ballast
