#pragma once

#include "core/base/note.h"
#include "core/base/progress.h"
#include "core/features/column_use.h"
#include "core/tables/classes.h"
#include "core/tables/data_spec.h"
#include "core/tables/label_guess.h"
#include "core/tables/shared.h"

namespace ballast {

/// How a table reads with some choices. If it does not, as much as is needed to mend the choices.
struct Preview {
    std::optional<Index> label{};
    /// Even if the user has named the label.
    LabelGuess guess{};
    std::vector<ClassSummary> classes{};
    /// One for each column of the table, or none.
    std::vector<ColumnUse> columns{};
    std::vector<IgnoredColumn> ignored{};
    /// What is in use, then what was guessed and left out.
    Notes notes{};
    /// Null if there is an error.
    SharedWorkspace workspace{};
    std::string error{};
};

/// `data` must hold a table.
Preview previewOf(const DataSpec& data, const Progress& progress = {});

/// For a small histogram: the heights of a column's bins or commonest values, from an even sample.
std::vector<double> outlineOf(const Column& column, const ColumnUse& use);

} // namespace ballast
