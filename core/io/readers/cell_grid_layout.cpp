#include "core/io/readers/cell_grid_layout.h"

#include "core/base/lists.h"
#include "core/io/readers/number_spelling.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace ballast {
namespace {

class Surveyor {
public:
    Surveyor(const Grid& grid, bool evenRows)
        : grid_(grid), end_(std::min<Index>(grid.rows(), 400)) {
        // The later rows are the likeliest to be data.
        const Index body = end_ / 2;
        std::map<Index, Index> widths;
        for (Index row = 0; row < end_; ++row) {
            widths[grid.width(row)] += grid.filled(row) > 1 ? 2 + (row >= body ? 1 : 0) : 0;
        }
        width_ = evenRows
                     ? std::ranges::max_element(
                           widths, {},
                           [](const auto& entry) { return std::pair(entry.second, entry.first); })
                           ->first
                     : 0;
        for (Index row = 0; !evenRows && row < grid.rows(); ++row) {
            width_ = std::max(width_, grid.width(row));
        }
        for (Index column = 0; column < width_; ++column) {
            Index balance = 0;
            bool used = false;
            for (Index row = body; row < end_; ++row) {
                const std::string_view cell = grid.at(row, column);
                balance += isText(cell) ? -1 : (spellsNumber(cell) ? 1 : 0);
                used = used || !cell.empty();
            }
            numeric_.push_back(balance > 0);
            usedColumns_ += used ? 1 : 0;
            usedWidth_ = used ? column + 1 : usedWidth_;
        }
    }

    Index width() const { return width_; }
    Index usedWidth() const { return usedWidth_; }

    /// The first row that is not a title or a comment.
    Index firstFullRow() const {
        Index row = 0;
        while (
            row < end_ - 1 && (grid_.filled(row) < 2 || isComment(row)) &&
            !(grid_.width(row) == width_ && tally(row).numbers > 0 && row > 0 && !isComment(row))) {
            ++row;
        }
        return row;
    }

    /// The rows of names above the first whole row of data: usually one, but there may be units
    /// beneath it or a title in several cells above.
    Indices rowsOfNames() const {
        Indices rows;
        for (Index row = 0; row < end_; ++row) {
            const Tally cells = tally(row);
            const Index filled = grid_.filled(row);
            if (cells.numbers > 0 && cells.texts == 0 && 4 * filled >= 3 * usedColumns_ &&
                !isComment(row)) {
                return rows;
            }
            if (cells.texts > cells.numbers && filled > 1 && 2 * filled > usedColumns_ &&
                (!isComment(row) || row == firstFullRow() - 1)) {
                rows.push_back(row);
            }
        }
        return {};
    }

    Index likeliestHeader(const Indices& rows) const {
        return std::ranges::max(rows, {}, [this](Index row) {
            const bool fits = grid_.width(row) <= width_ || grid_.filled(row) <= width_;
            return std::tuple(namesLabel(row), fits, !grid_.at(row, 0).starts_with('#'),
                              grid_.filled(row), -row);
        });
    }

    /// Whether a row that could pass for data is a header all the same: one with years as names,
    /// pandas' 0, 1, 2…, or the names above columns of text.
    bool isSubtleHeader(Index row) const {
        Index counting = 0;
        bool recurs = false;
        for (Index column = 0; column < usedWidth_; ++column) {
            const Index expected = grid_.at(row, 0).empty() ? column - 1 : column;
            counting += grid_.at(row, column) == std::to_string(expected) ? 1 : 0;
            for (Index other = row + 1; other < end_ && !numeric_[column]; ++other) {
                recurs = recurs || grid_.at(other, column) == grid_.at(row, column);
            }
        }
        if (counting >= 3 && counting == grid_.filled(row)) {
            return true;
        }
        const bool allText = !contains(numeric_, true);
        return !recurs && (allText || namesLabel(row) || tally(row).texts > 0);
    }

private:
    struct Tally {
        Index numbers = 0;
        Index texts = 0;
    };

    static bool isText(std::string_view cell) {
        return !spellsNumber(cell) && !isMissingNumber(cell);
    }

    /// Whether a word among numbers, such as "5more" or "<0.1", is a value: a later row has it too,
    /// and is no mere repeat of this one, as a second header would be.
    bool isUsualWord(Index row, Index column) const {
        const auto repeatsRow = [&](Index other) {
            for (Index j = 0; j < width_; ++j) {
                if (grid_.at(other, j) != grid_.at(row, j)) {
                    return false;
                }
            }
            return true;
        };
        // Names and units above the data may share a word, so only the later rows count.
        for (Index other = std::max(row + 1, end_ / 2); other < end_; ++other) {
            if (grid_.at(other, column) == grid_.at(row, column) && !repeatsRow(other)) {
                return true;
            }
        }
        return false;
    }

    /// What the row holds in the columns of numbers.
    Tally tally(Index row) const {
        Tally cells;
        for (Index column = 0; column < width_; ++column) {
            if (numeric_[column]) {
                const bool isName = isText(grid_.at(row, column)) && !isUsualWord(row, column);
                cells.texts += isName ? 1 : 0;
                cells.numbers += !isName && !isMissingNumber(grid_.at(row, column)) ? 1 : 0;
            }
        }
        return cells;
    }

    bool namesLabel(Index row) const {
        for (Index column = 0; column < grid_.width(row); ++column) {
            if (isLabelName(grid_.at(row, column))) {
                return true;
            }
        }
        return false;
    }

    bool isComment(Index row) const {
        const std::string_view start = grid_.at(row, 0);
        const bool marked = start.starts_with('#') || start.starts_with('%');
        return marked && (start.size() == 1 ? grid_.width(row) != width_ : start[1] == ' ');
    }

    const Grid& grid_;
    Index end_;
    Index width_ = 0;
    Index usedWidth_ = 0;
    Index usedColumns_ = 0;
    std::vector<bool> numeric_;
};

std::vector<std::string> namesIn(const Grid& grid, Index row, GridLayout& layout, bool evenRows) {
    std::vector<std::string> names;
    for (Index column = 0; column < grid.width(row); ++column) {
        names.emplace_back(grid.at(row, column));
    }
    // NumPy writes its header as a comment.
    if (names[0] == "#" && std::ssize(names) > layout.width) {
        names.erase(names.begin());
    } else if (names[0].starts_with("# ") && !names[0].starts_with("# of ")) {
        names[0] = trimmed(std::string_view(names[0]).substr(1));
    }
    // R's write.table gives the row names no cell in the header.
    if (evenRows && std::ssize(names) == layout.usedWidth - 1) {
        names.insert(names.begin(), "");
        layout.notes.push_back(
            Note::info("the header is one cell short, so the first column is taken as "
                       "row names, as R writes them"));
    }
    while (std::ssize(names) > layout.width && names.back().empty()) {
        names.pop_back();
    }
    if (std::ssize(names) > layout.width || (evenRows && std::ssize(names) < layout.usedWidth)) {
        throw InputError("line {}: the header has {}, but the rows have {}", grid.line(row),
                         counted(std::ssize(names), "name"), counted(layout.usedWidth, "cell"));
    }
    names.resize(layout.width);
    return names;
}

} // namespace

GridLayout findLayout(const Grid& grid, std::optional<bool> hasHeader, bool evenRows) {
    const Surveyor surveyor(grid, evenRows);
    GridLayout layout{surveyor.width(), surveyor.usedWidth()};
    layout.firstRow = surveyor.firstFullRow();
    if (hasHeader == false) {
        return layout;
    }
    if (const Indices rows = surveyor.rowsOfNames(); !rows.empty()) {
        layout.header = surveyor.likeliestHeader(rows);
        layout.firstRow = rows.back() + 1;
    } else if (hasHeader || surveyor.isSubtleHeader(layout.firstRow)) {
        layout.header = layout.firstRow++;
        if (!hasHeader) {
            layout.notes.push_back(Note::warning(
                "line {} is taken as the header, though it could be data (--header no)",
                grid.line(*layout.header)));
        }
    } else {
        layout.notes.push_back(
            Note::info("there is no header, so the columns go by their position"));
        return layout;
    }
    layout.names = namesIn(grid, *layout.header, layout, evenRows);
    return layout;
}

} // namespace ballast
