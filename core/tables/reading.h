#pragma once

#include "core/base/index.h"
#include "core/base/registry.h"
#include "core/data/column_kind.h"

#include <array>
#include <map>
#include <optional>

namespace ballast {

enum class TextColumns { Ignore, OneHot };
inline constexpr std::array textColumnChoices{
    Named<TextColumns>{TextColumns::Ignore, "ignore", "Leave them out"},
    Named<TextColumns>{TextColumns::OneHot, "one-hot", "Use them as categories"}};

enum class MissingCells { Drop, Median, Flag };
inline constexpr std::array missingCellChoices{
    Named<MissingCells>{MissingCells::Drop, "drop", "Drop the row"},
    Named<MissingCells>{MissingCells::Median, "median", "Fill them in"},
    Named<MissingCells>{MissingCells::Flag, "flag", "Keep them, with a flag"}};

inline constexpr std::array interpolatedChoices{Named<bool>{true, "synthetic", ""},
                                                Named<bool>{false, "real", ""}};

/// What the user has said of one column.
struct ColumnChoice {
    std::optional<ColumnKind> kind{};
    /// The values of an ordinal column of text, lowest first.
    std::vector<std::string> order{};
    /// Values that are no quantities, such as 999.
    std::optional<std::vector<double>> codes{};
    /// In place of the file's.
    std::string name{};

    bool operator==(const ColumnChoice&) const = default;
};

/// Which rows stay together, and which come later, when rows are held out. A column is a name, a
/// position from 1, or empty for none.
struct Grouping {
    /// For `groups`: the folds go by row, though an ID repeats or there are duplicates.
    static constexpr const char* byRow = "none";

    /// Empty leaves it to the search for leaks.
    std::string groups{};
    /// A regular expression for the part of a cell that names its group. Empty for the whole cell.
    std::string pattern{};
    /// Rows with the same features are one group.
    bool duplicates = false;
    std::string order{};

    std::string groupColumn() const { return groups == byRow ? "" : groups; }

    bool operator==(const Grouping&) const = default;
};

/// The user's choices on how a table becomes labelled points. What is unset is guessed.
struct Reading {
    /// A name, or a position from 1.
    std::optional<std::string> label{};
    /// Empty means the smallest class.
    std::vector<std::string> minority{};
    TextColumns categories = TextColumns::OneHot;
    MissingCells missing = MissingCells::Flag;

    /// By name, or by position from 1.
    std::map<std::string, ColumnChoice> columns{};
    /// Groups of flags of which exactly one is set.
    std::vector<std::vector<std::string>> dummies{};
    /// If set, the classes that take part, or none for all. Unless `minority` names some, they are
    /// kept apart.
    std::optional<std::vector<std::string>> classes{};
    Grouping grouping{};
    /// Whether rows that lie between two others, as SMOTE's do, are taken as synthetic.
    bool doubtsInterpolated = true;
    /// By class: how many rows it should have after resampling. No name stands for the minority.
    std::map<std::string, Index> counts{};

    bool operator==(const Reading&) const = default;
};

} // namespace ballast
