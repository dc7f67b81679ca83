#pragma once

#include "core/data/column_kind.h"
#include "core/features/number_kinds.h"
#include "core/io/categories.h"

#include <optional>

// What a column holds, told from its cells.

namespace ballast {

/// A column's cells as numbers.
struct ParsedColumn {
    /// NaN for a cell that is missing or is text.
    std::vector<double> values;
    Index numbers = 0;
    Index texts = 0;
    /// Its row.
    Index firstText = 0;
    /// How many of the numbers were bounds, and how many texts were taken as gaps.
    Index bounds = 0;
    Index strays = 0;

    /// Among many different numbers, a bound such as <0.01 counts as a number, and a few other
    /// texts count as gaps. `isOfNumbers` says that it is such a column, however few its numbers
    /// are.
    explicit ParsedColumn(const Cells& cells, bool isOfNumbers = false);

    bool isNumeric() const { return numbers > 0 && texts == 0; }
    /// Most likely a column of numbers with a slip in it.
    bool hasStrayText() const { return texts > 0 && numbers > 3 * texts; }
};

ColumnKind guessKind(const Column& column, const ParsedColumn& parsed);

/// With those in a list such as "999, -1" added. Throws InputError if one is no number.
std::vector<double> withCodes(std::vector<double> codes, std::string_view list);
std::string formatCodes(const std::vector<double>& codes);

/// The categories from the lowest to the highest: as words such as no and yes, or low and high, are
/// known to go; or by the numbers that they start with; or as they are.
std::vector<std::string> inNaturalOrder(std::vector<std::string> names);

} // namespace ballast
