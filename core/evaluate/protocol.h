#pragma once

#include "core/base/parameter.h"

namespace ballast {

/// How rows are held out, how parameters are tuned, and how differences are tested. Each key is
/// also an option of `evaluate`.
const Parameters& protocolParameters();

/// What a sweep measures, and how finely. Each key is also an option of `sweep`.
const Parameters& sweepParameters();

/// "10 × 10-fold", "40 splits at 70%".
std::string briefProtocol(const Settings& protocol);

} // namespace ballast
