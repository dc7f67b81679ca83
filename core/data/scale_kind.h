#pragma once

#include "core/base/registry.h"

#include <array>

namespace ballast {

enum class ScaleKind { None, MinMax, Symmetric, Standard };
inline constexpr std::array scaleChoices{
    Named<ScaleKind>{ScaleKind::None, "none", "None"},
    Named<ScaleKind>{ScaleKind::MinMax, "minmax", "0 to 1"},
    Named<ScaleKind>{ScaleKind::Symmetric, "symmetric", "−1 to 1"},
    Named<ScaleKind>{ScaleKind::Standard, "standard", "Standard"}};

} // namespace ballast
