#pragma once

#include "core/base/note.h"
#include "core/data/dataset.h"
#include "core/features/filling.h"
#include "core/tables/classes.h"
#include "core/tables/columns/features.h"
#include "core/tables/label_guess.h"

#include <set>

namespace ballast {

/// A table read as labelled points, in the file's own units.
struct Selection {
    Index labelColumn = 0;
    std::vector<ClassSummary> classes{};
    std::vector<ColumnUse> columns{};
    std::vector<Feature> features{};
    std::vector<IgnoredColumn> ignored{};
    /// Its labels are indices into `classes`.
    Dataset data{};
    /// For each point, its row of the table. Painted points lie past the table's end.
    Indices rows{};
    FilledCells filled{};
    /// Every guess, and all that was left out.
    Notes notes{};
    /// Empty if the user named the label.
    LabelGuess labelGuess{};
    /// By row of the table: a column marks it as synthetic, or it was set aside as such.
    std::vector<bool> synthetic{};

    /// Of those that take part.
    std::vector<std::string> classNames(bool minority) const;
    bool isFilled(Index point, Index feature) const;

    /// What stands in for a missing value in each feature of the field, by those points alone.
    RowVector fillersFrom(const Field& field, Indices training) const;
    /// Some of the points, with each missing value filled from the points `training` alone.
    Dataset partFilledFrom(const Indices& points, const Indices& training) const;
};

/// What closing leaks has taken out of a table. Other notes tell of it.
struct SetAside {
    std::set<Index> columns{};
    Indices syntheticRows{};
};

/// The label that the reading names, or else the best guess. Throws InputError if there is none.
Index labelColumnOf(const Table& table, const Reading& reading, LabelGuess& guess);

/// Throws InputError, naming the cause, unless there are features and points of both classes.
Selection select(const Table& table, const Reading& reading, const Progress& progress = {},
                 const SetAside& aside = {});

} // namespace ballast
