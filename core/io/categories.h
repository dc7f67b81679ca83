#pragma once

#include "core/io/table.h"

namespace ballast {

/// The distinct values of a label or a text column. Values that differ only in case, in spaces or
/// in the spelling of a number (1, +1, 1.0) are one.
struct Categories {
    /// Numbers in rising order, then words. Each goes by its commonest spelling.
    std::vector<std::string> names;
    /// The same, but a number too is as the file has it most often, such as 00501.
    std::vector<std::string> spellings;
    Indices counts;
    /// An index into `names` for each row, or −1 where the cell is missing.
    Indices ofRow;
    /// "'Aa', 'aa'" for each word that has several spellings.
    std::vector<std::string> merged;

    /// −1 if there is no such value.
    Index find(std::string_view name) const;
};

/// With `keepsNa`, the cell "NA" is a value and no gap.
Categories categoriesOf(const Cells& cells, bool keepsNa = false);

} // namespace ballast
