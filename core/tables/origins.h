#pragma once

#include "core/tables/selection.h"

namespace ballast {

/// The part of each cell that matches the pattern, or its first bracketed part. A missing cell
/// stays so. Throws InputError if the pattern is none, or a cell lacks it.
Cells groupNamesIn(const Table& table, Index column, const std::string& pattern);

/// By point: the first that has just the same features.
Indices firstTwins(const Matrix& points);

/// Sets the origins of the selection's points, and notes what they leave out of the scores. Throws
/// InputError.
void addOrigins(const Table& table, const Reading& reading, Selection& selection);

} // namespace ballast
