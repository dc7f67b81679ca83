#pragma once

#include "core/tables/selection.h"

namespace ballast {

/// What stands in for a missing value in each feature of a field, given the values that each has:
/// a real value, which is the lower median or the commonest category.
std::vector<double> fillersOf(const Field& field, std::vector<std::vector<double>> known);

/// Chooses the rows of the classes that take part, fills their gaps or drops them, and says so.
/// Returns whether any was dropped for a gap.
bool chooseRows(const Table& table, const Reading& reading, const Categories& labels,
                FeatureColumns& columns, Selection& selection);

} // namespace ballast
