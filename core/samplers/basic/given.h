#pragma once

#include "core/samplers/sampler.h"

namespace ballast {

constexpr Index mostGivenFiles = 12;
inline constexpr Key<Index> givenNumberKey{"number"};

inline constexpr const char* whyGivenRowsHaveNoFolds =
    "given rows were made from the whole table, so they are scored only on a toy's fresh points or "
    "a test file";

/// Another program's rows, as a step. It works only where there are some, so no list offers it.
const Sampler& givenSampler();

} // namespace ballast
