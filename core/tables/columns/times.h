#pragma once

#include "core/io/table.h"
#include "core/tables/reading.h"

namespace ballast {

/// By row: a number that rises with the column's value, or NaN where that is missing. The column
/// holds numbers, dates, or text whose order the choice gives. Throws InputError otherwise, and for
/// dates that could have the day or the month first.
std::vector<double> timesIn(const Table& table, Index column, const ColumnChoice& choice);

} // namespace ballast
