#pragma once

#include "core/tables/selection.h"

namespace ballast {

/// Looks for products and inequalities that nearly all real rows obey, and tells of the one that
/// the synthetic rows break most, if that is often. They are in the file's units. Empty if there is
/// none.
std::string findBrokenRelation(const Selection& selection, const Matrix& synthetic);

} // namespace ballast
