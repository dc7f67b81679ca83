#pragma once

#include "core/numeric/matrix.h"

#include <functional>
#include <stop_token>

namespace ballast {

struct IterativeSolution {
    Vector x;
    bool converged = false;
};

/// Solves A·x = b until the residual is within `tolerance` of b, in the 1-norm. `diagonal` is near
/// to A's, and preconditions it.
IterativeSolution conjugateGradients(const std::function<Vector(const Vector&)>& timesA,
                                     const Vector& diagonal, const Vector& b, double tolerance,
                                     Index mostIterations, const std::stop_token& stop);

} // namespace ballast
