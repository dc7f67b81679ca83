#pragma once

#include "core/base/progress.h"
#include "core/io/readers/dialect.h"
#include "core/io/table.h"

namespace ballast {

/// Whether the cell is a number in some locale: 1234.5, 1234,5, 1,234.5, 1.234,5 or 1 234,5.
bool spellsNumber(std::string_view cell);

/// Rewrites the numbers of a table with a decimal point and no grouping.
///
/// 1,234 and 1.234 can be read two ways. The dialect decides; failing that the other numbers in the
/// column, then those in the table. With no evidence at all a point is a decimal point, and a comma
/// throws InputError.
void respellNumbers(Table& table, const Dialect& dialect, const Progress& progress);

} // namespace ballast
