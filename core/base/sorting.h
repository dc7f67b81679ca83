#pragma once

#include <span>

namespace ballast {

/// In vector instructions, about ten times as fast as std::sort. There must be no NaN.
void sortRising(std::span<double> values);

} // namespace ballast
