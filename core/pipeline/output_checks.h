#pragma once

#include "core/samplers/sampler.h"

namespace ballast {

/// The side or the class of which the output leaves no row. Empty if there is none.
std::string emptiedBy(const SamplerOutput& output, const Dataset& data);
/// Notes how many of the new points have parents of two classes.
void noteMixedClasses(const Dataset& data, SamplerOutput& output);

} // namespace ballast
