// Orange's .tab: tab-separated, under three lines that give the names, the types and the flags, or
// under one line of names like "cD#outcome".

#include "core/base/limits.h"
#include "core/base/lists.h"
#include "core/io/readers/lines.h"
#include "core/io/readers/read_table.h"
#include "core/io/readers/records.h"

namespace ballast {
namespace {

using Declared = Column::Declared;
using OrangeRow = std::vector<std::string>;

/// None at the end of the text.
std::optional<OrangeRow> nextRow(Records& records) {
    OrangeRow cells;
    const bool found = records.next([&](std::string_view cell) {
        limits::checkTable(0, std::ssize(cells) + 1);
        cells.emplace_back(trimmed(cell));
    });
    return found ? std::optional(cells) : std::nullopt;
}

/// None for what is not one of Orange's type words. A list of values also means nominal.
std::optional<Declared> typeOf(const std::string& word) {
    if (word == "c" || word == "continuous" || word == "n" || word == "numeric") {
        return Declared::Numeric;
    }
    if (word == "d" || word == "discrete" || word == "categorical" || word == "s" ||
        word == "string" || word == "text" || word == "t" || word == "time") {
        return Declared::Nominal;
    }
    return std::nullopt;
}

/// None if the cell holds anything but Orange's flags.
std::optional<Declared> roleOf(const std::string& flags) {
    Declared role = Declared::Nothing;
    for (const std::string& flag : split(flags, ' ')) {
        if (flag == "c" || flag == "class") {
            role = Declared::Label;
        } else if (flag == "m" || flag == "meta" || flag == "i" || flag == "ignore" ||
                   flag == "w" || flag == "weight") {
            role = Declared::Unused;
        } else if (flags.find('=') == std::string::npos) {
            return std::nullopt;
        }
    }
    return role;
}

/// The letters before the # of a name like "cD#outcome". Empty if there are none.
std::string prefixIn(const std::string& name) {
    const std::size_t end = name.find_first_not_of("CDSTcmiw");
    return end <= 2 && end + 1 < name.size() && name[end] == '#' && name[end + 1] != ' '
               ? name.substr(0, end)
               : "";
}

bool hasPrefixes(const OrangeRow& names) {
    return std::ranges::count_if(names, [](const auto& name) { return !prefixIn(name).empty(); }) >
               1 ||
           std::ranges::any_of(names, [](const auto& name) {
               return prefixIn(name).find('c') != std::string::npos;
           });
}

Column prefixedColumn(const std::string& name) {
    const std::string prefix = prefixIn(name);
    Column column{name.substr(prefix.empty() ? 0 : prefix.size() + 1)};
    for (const auto& [letters, declared] :
         {std::pair("C", Declared::Numeric), std::pair("DST", Declared::Nominal),
          std::pair("miw", Declared::Unused), std::pair("c", Declared::Label)}) {
        if (prefix.find_first_of(letters) != std::string::npos) {
            column.declared = declared;
        }
    }
    return column;
}

bool areTypesAndFlags(const OrangeRow& types, const OrangeRow& flags) {
    const bool typed =
        std::ranges::any_of(types, [](const auto& cell) { return typeOf(cell).has_value(); });
    const bool flagged = contains(flags, "class") || contains(flags, "meta");
    return (typed || flagged) &&
           std::ranges::none_of(types,
                                [](const auto& cell) { return parseNumber(cell).has_value(); }) &&
           std::ranges::all_of(flags, [](const auto& cell) { return roleOf(cell).has_value(); });
}

std::vector<Column> readOrangeHeader(Records& records) {
    const OrangeRow names = nextRow(records).value_or(OrangeRow());
    if (hasPrefixes(names)) {
        return transformed(names, prefixedColumn);
    }
    OrangeRow types = nextRow(records).value_or(OrangeRow());
    OrangeRow flags = nextRow(records).value_or(OrangeRow());
    if (!std::ranges::all_of(flags, [](const auto& cell) { return roleOf(cell).has_value(); })) {
        throw InputError("line 3: expected Orange's flags, such as class or meta");
    }
    types.resize(names.size());
    flags.resize(names.size());
    std::vector<Column> columns;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const Declared role = *roleOf(flags[i]);
        const Declared type =
            typeOf(types[i]).value_or(types[i].empty() ? Declared::Nothing : Declared::Nominal);
        columns.push_back({names[i], role == Declared::Nothing ? type : role});
    }
    return columns;
}

} // namespace

bool looksLikeOrange(std::string_view text) {
    Lines lines(text);
    const auto nextCells = [&lines] {
        const std::string_view line = lines.next().value_or("");
        limits::checkTable(0, std::ranges::count(line, '\t') + 1);
        return split(line, '\t');
    };
    if (text.substr(0, text.find('\n')).find('\t') == std::string_view::npos) {
        return false;
    }
    const OrangeRow names = nextCells();
    const OrangeRow types = nextCells();
    return hasPrefixes(names) || areTypesAndFlags(types, nextCells());
}

Table readOrange(std::string_view text, const Progress& progress) {
    Records records(text, '\t');
    Table table{.format = "Orange", .columns = readOrangeHeader(records)};
    const std::size_t width = table.columns.size();
    while (std::optional<OrangeRow> cells = nextRow(records)) {
        progress.report(records.offset(), std::ssize(text));
        while (!cells->empty() && cells->back().empty()) {
            cells->pop_back();
        }
        if (cells->empty()) {
            continue;
        }
        limits::checkTable(table.rows() + 1, std::ssize(table.columns));
        if (cells->size() > width) {
            throw InputError(
                "line {}, column {}: the row has {} cells, but the table has {} columns",
                records.line(), width + 1, cells->size(), width);
        }
        // Orange leaves out the empty cells at the end of a row.
        cells->resize(width);
        for (std::size_t i = 0; i < width; ++i) {
            table.columns[i].cells.append((*cells)[i] == "~" ? "?" : (*cells)[i]);
        }
        table.lines.push_back(records.line());
    }
    return table;
}

} // namespace ballast
