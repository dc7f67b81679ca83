#pragma once

#include <cstddef>
#include <vector>

namespace ballast {

/// Signed, as Eigen's indices are.
using Index = std::ptrdiff_t;
using Indices = std::vector<Index>;

} // namespace ballast
