#pragma once

#include "core/numeric/matrix.h"

#include <stop_token>

namespace ballast {

/// 2·E|x − y| − E|x − x′| − E|y − y′|, over E|x − x′|, from up to `most` points of each. It is 0
/// if the two sets are alike.
double energyDistance(const Matrix& x, const Matrix& y, Index most,
                      const std::stop_token& stop = {});

} // namespace ballast
