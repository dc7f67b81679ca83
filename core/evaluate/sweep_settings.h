#pragma once

#include "core/base/parameter.h"

namespace ballast {

/// A map of one measure over two parameters of a panel.
struct SweepSettings {
    /// Each is KEY, KEY=FROM:TO or KEY=A,B,…. Empty for the panel's first parameters.
    std::string x{};
    std::string y{};
    /// For `sweepParameters`.
    Settings values{};

    bool operator==(const SweepSettings&) const = default;
};

} // namespace ballast
