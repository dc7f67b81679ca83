#pragma once

#include "core/base/note.h"
#include "core/io/readers/cell_grid.h"

namespace ballast {

/// Where the table lies in a grid.
struct GridLayout {
    Index width = 0;
    /// The width without the empty columns that a trailing separator makes.
    Index usedWidth = 0;
    std::optional<Index> header{};
    /// The first row of data.
    Index firstRow = 0;
    /// One to a column, or none without a header.
    std::vector<std::string> names{};
    Notes notes{};
};

/// Judges by the first few hundred rows. `hasHeader` overrides the guess.
GridLayout findLayout(const Grid& grid, std::optional<bool> hasHeader, bool evenRows);

} // namespace ballast
