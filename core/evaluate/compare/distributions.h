#pragma once

#include "core/base/index.h"

namespace ballast {

/// The chance that Student's t with this many degrees of freedom is further from 0 than `t`.
double twoSidedTail(double t, Index freedom);
/// The t at which that chance is `tail`.
double criticalT(double tail, Index freedom);

/// The chance that χ² exceeds `x`.
double chiSquaredTail(double x, Index freedom);

/// The range that so many standard normal values exceed with the chance `tail`.
double criticalRange(double tail, Index count);

} // namespace ballast
