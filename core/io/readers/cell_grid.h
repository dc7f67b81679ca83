#pragma once

#include "core/base/progress.h"
#include "core/io/readers/dialect.h"
#include "core/io/table.h"

namespace ballast {

/// The cells of a text file or a sheet as they lie, with any title, header and footer.
class Grid {
public:
    void reserve(Index bytes) { cells_.reserve(0, bytes); }
    void addCell(std::string_view text);
    /// Ends the row that starts on `line`, and discards it if it is empty.
    /// Throws InputError if the grid is now past a limit.
    void endRow(Index line);

    Index rows() const { return std::ssize(lines_); }
    Index line(Index row) const { return lines_[row]; }
    /// The number of cells, empty or not.
    Index width(Index row) const { return starts_[row + 1] - starts_[row]; }
    /// The number of cells that are not empty.
    Index filled(Index row) const;
    /// Empty past the end of the row.
    std::string_view at(Index row, Index column) const {
        return column >= 0 && column < width(row) ? cells_[starts_[row] + column] : "";
    }

    /// With rows and columns swapped, and without titles. Its lines are the columns of this one.
    Grid transposed() const;

private:
    Cells cells_;
    Indices starts_{0};
    Indices lines_;
    /// Empty cells at the start of the current row, held back in case the whole row is empty.
    Index blanks_ = 0;
};

/// Finds the table in a grid. With `evenRows`, as in a text file, a row that is too short is an
/// error; otherwise it is padded.
Table tableFromGrid(const Grid& asSaved, const Dialect& dialect, bool evenRows,
                    const Progress& progress);

} // namespace ballast
