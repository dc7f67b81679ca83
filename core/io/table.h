#pragma once

#include "core/base/index.h"
#include "core/base/note.h"
#include "core/io/permissions.h"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ballast {

/// Many short texts in one buffer.
class Cells {
public:
    /// Throws InputError once the text is past the limit on a file's size.
    void append(std::string_view text);
    /// Makes room beforehand, since growing holds the text twice.
    void reserve(Index cells, Index bytes) {
        ends_.reserve(cells);
        text_.reserve(bytes);
    }
    std::string_view operator[](Index i) const {
        const std::uint32_t start = i == 0 ? 0 : ends_[i - 1];
        return {text_.data() + start, ends_[i] - start};
    }
    Index size() const { return std::ssize(ends_); }
    Index bytes() const { return std::ssize(text_); }
    bool operator==(const Cells&) const = default;

private:
    std::string text_;
    std::vector<std::uint32_t> ends_;
};

struct Column {
    /// What the file itself says of the column. A declaration wins over any guess.
    enum class Declared { Nothing, Numeric, Nominal, Label, Unused };

    /// "#3" for a third column that has no name.
    std::string name{};
    Declared declared = Declared::Nothing;
    /// Trimmed UTF-8. Numbers have a decimal point and no grouping, whatever the file had.
    Cells cells{};

    bool operator==(const Column&) const = default;
};

/// What a file holds, before any choice of label or features. All columns are equally long.
struct Table {
    /// The formats that are treated apart from the rest.
    static constexpr const char* generated = "generated";
    static constexpr const char* libsvm = "LIBSVM";

    std::string name{};
    std::string format{};
    std::vector<Column> columns{};
    /// The line of the file on which each row starts, counted from 1.
    Indices lines{};
    Notes notes{};
    /// Of the file's text.
    std::string encoding = "UTF-8";
    /// For all that is written from it. They come from its file.
    Permissions permissions = Permissions::all;

    Index rows() const { return std::ssize(lines); }
    /// By name, or failing that by position from 1. Throws InputError.
    Index findColumn(std::string_view nameOrPosition) const;
    /// Names the nameless columns, and numbers those that share a name.
    void makeNamesUnique();

    bool operator==(const Table&) const = default;
};

bool isUnnamed(const Column& column);

/// What the label's column is often called, the surest first.
inline constexpr std::array labelNames = std::to_array<std::string_view>(
    {"label", "labels", "class", "classes", "target", "outcome", "survived", "churn", "fraud",
     "is_fraud", "diagnosis", "category", "species"});
bool isLabelName(std::string_view name);

/// Whether a cell spells a missing value, such as "", "?" or "NA".
bool isMissing(std::string_view cell);

/// The same, with spellings that could be a category but not a number, such as "-" or "none".
bool isMissingNumber(std::string_view cell);

} // namespace ballast
