#pragma once

#include "core/samplers/sampler.h"

namespace ballast {

constexpr Index mostGivenFiles = 12;
inline constexpr Key<Index> givenNumberKey{"number"};

/// Another program's rows, as a step. It works only where there are some, so no list offers it.
const Sampler& givenSampler();

} // namespace ballast
