#pragma once

#include "core/io/table.h"
#include "core/tables/reading.h"

#include <vector>

// The columns that `resample` appends, in a table that it has written.
namespace ballast {

/// By its name and place: `synthetic`, and after it `parents` and `weights`.
bool isAddedByResampling(const Table& table, Index column);

/// Those whose flags mark rows as synthetic. A column that is the label, or has been made a feature
/// by its kind, marks none.
Indices markColumnsOf(const Table& table, const Reading& reading, Index labelColumn);
/// By row: whether one of them marks it.
std::vector<bool> syntheticRowsOf(const Table& table, const Reading& reading, Index labelColumn);

} // namespace ballast
