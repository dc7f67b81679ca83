#pragma once

#include "core/transport/problem.h"

#include <stop_token>

namespace ballast {

/// Algorithm 1 of Yan et al., as printed: from T = μʳμ⁺ᵀ, solve Eq. 22 again and again with the
/// gradient at the last plan as its cost. The step is undamped, so it mostly oscillates and never
/// reaches the minimiser. Returns the plan after `iterations`, or sooner if it has settled.
TransportSolution solveAsPrinted(const TransportProblem& problem, int iterations,
                                 const std::stop_token& stop = {},
                                 const PlanObserver& observer = {});

} // namespace ballast
