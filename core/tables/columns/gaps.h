#pragma once

#include "core/tables/selection.h"

namespace ballast {

/// Chooses the rows of the classes that take part, fills their gaps or drops them, and says so.
/// Returns whether any was dropped for a gap.
bool chooseRows(const Table& table, const Reading& reading, const Categories& labels,
                FeatureColumns& columns, Selection& selection);

} // namespace ballast
