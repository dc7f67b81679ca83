#pragma once

#include "core/samplers/sampler.h"

namespace ballast {

/// Every method, in the order shown to users.
const std::vector<Sampler>& samplers();

/// Throws InputError if there is no such method.
const Sampler& findSampler(std::string_view id);

const Sampler& defaultSampler();

// Each is defined in the file of its name.
Sampler ros();
Sampler smote();
Sampler borderlineSmote();
Sampler adasyn();
Sampler mwmote();
Sampler otosAlpha();
Sampler otosBeta();
Sampler otos();

} // namespace ballast
