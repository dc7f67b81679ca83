#pragma once

#include "core/samplers/sampler.h"

namespace ballast {

enum class Form { Alpha, Beta, Full };

inline constexpr Key<double> lambdaKey{"lambda"};
inline constexpr Key<double> epsilonKey{"epsilon"};
inline constexpr Key<double> shiftKey{"shift"};

/// Adds the effective share and the spread to a finished result. If its guide was flat, its mass is
/// heaped, or its points have collapsed or left the minority, it also says so and adds remedies.
void diagnoseTransport(Form form, const SamplerInput& input, const Matrix& minority,
                       SamplerOutput& result);

} // namespace ballast
