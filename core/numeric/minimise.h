#pragma once

#include "core/numeric/matrix.h"

#include <functional>

namespace ballast {

/// Returns the loss at x, and fills in its gradient.
using Objective = std::function<double(const Vector& x, Vector& gradient)>;

struct Descent {
    Vector x;
    double loss = 0;
    /// The length of the gradient.
    double slope = 0;
    /// How many times the loss has fallen.
    int steps = 0;
};

/// L-BFGS, for at most `iterations`. Returns the best point seen, since a line search may fail on
/// the kink of a hinge. `observer` sees the start, and each point that is better than all before.
Descent minimise(const Objective& objective, Vector start, Index iterations,
                 const std::function<void(const Descent&)>& observer = {});

} // namespace ballast
