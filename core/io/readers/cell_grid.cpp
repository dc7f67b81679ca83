#include "core/io/readers/cell_grid.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/io/case_folding.h"
#include "core/io/readers/cell_grid_layout.h"
#include "core/io/readers/number_spelling.h"

#include <algorithm>

namespace ballast {
namespace {

bool holdsNothing(const Grid& grid, Index row) {
    for (Index column = 0; column < grid.width(row); ++column) {
        if (!isMissingNumber(grid.at(row, column))) {
            return false;
        }
    }
    return true;
}

/// Whether the row's first cell names a sum, and not a class or a category that other rows have
/// too.
bool isTotal(const Grid& grid, Index row, Index first) {
    const std::string word = folded(grid.at(row, first));
    if (word != "total" && word != "totals" && word != "sum" && word != "mean" &&
        word != "average") {
        return false;
    }
    for (Index other = 0; other < grid.rows(); ++other) {
        if (other != row && grid.at(other, first) == grid.at(row, first)) {
            return false;
        }
    }
    return true;
}

/// Whether the row is a comment, a footnote, a total, a row of dashes or the header again.
bool isAside(const Grid& grid, const GridLayout& layout, Index row) {
    if (holdsNothing(grid, row)) {
        return true;
    }
    Index first = 0;
    while (grid.at(row, first).empty()) {
        ++first;
    }
    const std::string_view start = grid.at(row, first);
    const bool marked = start.starts_with('#') || start.starts_with('%') || start.starts_with("//");
    if (marked && !isMissingNumber(start) &&
        (grid.width(row) != layout.width || grid.filled(row) == 1)) {
        return true;
    }
    if (layout.header && start == grid.at(*layout.header, first) && !spellsNumber(start) &&
        grid.at(row, layout.width - 1) == grid.at(*layout.header, layout.width - 1)) {
        return true;
    }
    if (row < grid.rows() - 5 || spellsNumber(start)) {
        return false;
    }
    return grid.filled(row) == 1 || isTotal(grid, row, first);
}

void checkWidth(const Grid& grid, const GridLayout& layout, Index row, bool evenRows) {
    Index used = grid.width(row);
    while (used > layout.width && grid.at(row, used - 1).empty()) {
        --used;
    }
    if (used > layout.width || (evenRows && used < layout.usedWidth)) {
        throw InputError("line {}, column {}: the row has {}, but the table has {}", grid.line(row),
                         std::min(used, layout.usedWidth) + 1, counted(used, "cell"),
                         counted(layout.usedWidth, "column"));
    }
}

/// Each thread takes a run of neighbouring columns, whose cells lie together in the grid.
void fillColumns(const Grid& grid, const Indices& rows, std::vector<Column>& columns,
                 const std::stop_token& stop) {
    const Index width = std::ssize(columns);
    const Index runs =
        width * std::ssize(rows) < 100'000 ? 1 : std::min(ThreadOptions().count(), width);
    inParallel(runs, [&](Index run) {
        const auto forEachCell = [&](const auto& use) {
            for (const Index row : rows) {
                throwIfCancelled(stop);
                for (Index column = run * width / runs; column < (run + 1) * width / runs;
                     ++column) {
                    use(column, grid.at(row, column));
                }
            }
        };
        Indices bytes(width);
        forEachCell(
            [&](Index column, std::string_view cell) { bytes[column] += std::ssize(cell); });
        forEachCell([&](Index column, std::string_view cell) {
            Cells& cells = columns[column].cells;
            if (cells.size() == 0) {
                cells.reserve(std::ssize(rows), bytes[column]);
            }
            cells.append(cell);
        });
    });
}

} // namespace

void Grid::addCell(std::string_view text) {
    text = trimmed(text);
    const Index width = cells_.size() - starts_.back();
    limits::checkTable(0, width + blanks_ + 1);
    if (text.empty() && width == 0) {
        ++blanks_;
        return;
    }
    for (; blanks_ > 0; --blanks_) {
        cells_.append("");
    }
    cells_.append(text);
}

void Grid::endRow(Index line) {
    blanks_ = 0;
    if (cells_.size() > starts_.back()) {
        starts_.push_back(cells_.size());
        lines_.push_back(line);
        // One row more is allowed for the header.
        limits::checkTable(rows() - 1, cells_.size() / rows());
    }
}

Index Grid::filled(Index row) const {
    Index count = 0;
    for (Index column = 0; column < width(row); ++column) {
        count += at(row, column).empty() ? 0 : 1;
    }
    return count;
}

Grid Grid::transposed() const {
    Indices full;
    Index widest = 0;
    for (Index row = 0; row < rows(); ++row) {
        if (filled(row) > 1) {
            full.push_back(row);
            widest = std::max(widest, width(row));
        }
    }
    limits::checkTable(widest - 1, std::ssize(full));
    Grid turned;
    for (Index column = 0; column < widest; ++column) {
        for (const Index row : full) {
            // R's write.table gives the row names no cell in the header.
            const bool shifted = row == full.front() && width(row) == widest - 1;
            turned.addCell(at(row, shifted ? column - 1 : column));
        }
        turned.endRow(column + 1);
    }
    return turned;
}

Table tableFromGrid(const Grid& asSaved, const Dialect& dialect, bool evenRows,
                    const Progress& progress) {
    const Grid turned = dialect.transpose ? asSaved.transposed() : Grid();
    const Grid& grid = dialect.transpose ? turned : asSaved;
    if (grid.rows() == 0) {
        throw InputError("there are no rows of data");
    }
    const GridLayout layout = findLayout(grid, dialect.header, evenRows);
    limits::checkTable(grid.rows() - layout.firstRow, layout.width);
    Table table{.columns = std::vector<Column>(layout.width), .notes = layout.notes};
    if (dialect.transpose) {
        table.notes.push_back(
            Note::info("rows and columns are swapped, so a line is a column of the file"));
    }
    std::vector<std::string> skipped;
    Indices kept;
    for (Index row = 0; row < grid.rows(); ++row) {
        if (row % 1024 == 0) {
            progress.report(row, 2 * grid.rows());
        }
        if (row == layout.header) {
            continue;
        }
        if (row < layout.firstRow || isAside(grid, layout, row)) {
            skipped.push_back(std::to_string(grid.line(row)));
            continue;
        }
        checkWidth(grid, layout, row, evenRows);
        kept.push_back(row);
        table.lines.push_back(grid.line(row));
    }
    fillColumns(grid, kept, table.columns, progress.stop);
    if (!skipped.empty()) {
        table.notes.push_back(
            Note::info("skipped as no data (a title, a comment or a total): line{} {}",
                       skipped.size() == 1 ? "" : "s", listed(skipped)));
    }
    for (Index column = 0; column < std::ssize(layout.names); ++column) {
        table.columns[column].name = layout.names[column];
    }
    std::erase_if(table.columns, [](const Column& column) {
        return column.name.empty() && column.cells.bytes() == 0;
    });
    table.makeNamesUnique();
    respellNumbers(table, dialect, progress.part(0.5, 1));
    return table;
}

} // namespace ballast
