#pragma once

#include "core/scene/setup.h"

namespace ballast {

/// What `--recommended` does. The ways with text and gaps, the losses of SVMs and guides, a λ of
/// 1x, the t-test, the grids and the ± go back to the defaults, and columns that were held to be
/// plain numbers are guessed again. All else stays, such as the label and the columns left out.
void restoreDefaults(Setup& setup);

} // namespace ballast
