#pragma once

#include "core/transport/problem.h"

#include <stop_token>

namespace ballast {

struct NewtonOptions {
    /// On the marginal error.
    double tolerance = 1e-9;
    int mostSteps = 2000;
    PlanObserver observer{};
};

/// The one minimiser of the problem, by damped Newton steps on its dual. ε starts at the range of
/// λC, where the problem is easy, and falls in stages to the value asked for.
TransportSolution solveTransport(TransportProblem problem, const std::stop_token& stop = {},
                                 const NewtonOptions& options = {});

} // namespace ballast
