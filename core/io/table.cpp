#include "core/io/table.h"

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/io/case_folding.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace ballast {
namespace {

bool isOneOf(std::string_view cell, std::initializer_list<std::string_view> lowerCaseWords) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::ranges::any_of(lowerCaseWords, [&](std::string_view word) {
        return std::ranges::equal(cell, word, {}, lower);
    });
}

/// No spelling of a gap does, and most cells do.
bool endsInDigit(std::string_view cell) {
    return !cell.empty() && cell.back() >= '0' && cell.back() <= '9';
}

} // namespace

void Cells::append(std::string_view text) {
    limits::checkText(bytes() + std::ssize(text));
    text_ += text;
    ends_.push_back(static_cast<std::uint32_t>(text_.size()));
}

Index Table::findColumn(std::string_view nameOrPosition) const {
    auto found = std::ranges::find(columns, nameOrPosition, &Column::name);
    if (found == columns.end()) {
        found = std::ranges::find(columns, folded(nameOrPosition),
                                  [](const Column& column) { return folded(column.name); });
    }
    if (found != columns.end()) {
        return found - columns.begin();
    }
    const double position = parseNumber(nameOrPosition).value_or(0);
    if (position >= 1 && position <= static_cast<double>(columns.size()) &&
        position == std::floor(position)) {
        return static_cast<Index>(position) - 1;
    }
    throw InputError("there is no column {}; the columns are {}", inQuotes(nameOrPosition),
                     listed(transformed(columns, &Column::name), 16));
}

void Table::makeNamesUnique() {
    std::set<std::string> taken;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        std::string& own = columns[i].name;
        own = own.empty() ? fmt::format("#{}", i + 1) : own;
        while (!taken.insert(own).second) {
            own += fmt::format(" #{}", i + 1);
        }
    }
}

bool isUnnamed(const Column& column) {
    return column.name.starts_with("Unnamed: ") ||
           (column.name.starts_with('#') && parseNumber(column.name.substr(1)));
}

bool isLabelName(std::string_view name) {
    return contains(labelNames, folded(name));
}

bool isMissing(std::string_view cell) {
    return !endsInDigit(cell) && isOneOf(cell, {"", "?", "na", "n/a", "n.a.", "nan", "-nan", "null",
                                                "<null>", "<na>", "#n/a", "#na", "\\n"});
}

bool isMissingNumber(std::string_view cell) {
    return isMissing(cell) ||
           (!endsInDigit(cell) &&
            isOneOf(cell,
                    {"-",     "--",       "–",         "—",       ".",       "..",      "~",
                     "none",  "nil",      "missing",   "n.d.",    "nd",      "inf",     "-inf",
                     "+inf",  "infinity", "-infinity", "unknown", "#div/0!", "#value!", "#num!",
                     "#ref!", "#null!",   "#name?",    "#nv"}));
}

} // namespace ballast
