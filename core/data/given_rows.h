#pragma once

#include "core/numeric/matrix.h"

namespace ballast {

/// What another program did to some real rows.
struct GivenRows {
    /// Those that it added, in the real rows' space.
    Matrix points{};
    Indices labels{};
    /// The real rows that it left out, rising.
    Indices removed{};
};

} // namespace ballast
