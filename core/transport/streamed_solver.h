#pragma once

#include "core/transport/newton_solver.h"

#include <optional>

namespace ballast {

struct PlanSolution {
    Plan plan;
    SolverReport report;
};

/// Whether it is quicker to make such a plan's rows again and again than to keep them.
bool suitsStreaming(Index rows, Index columns, Index rank);

/// Solves the problem without storing its cost or its plan. `problem.cost` is not read.
///
/// The same problem on a sample of the rows gives a start, and a model of the Hessian. From there
/// each step of L-BFGS on the dual takes one pass over all the rows. A plan so sharp that the
/// sample tells little of it takes very many steps; if it `mayGiveUp`, there is then no solution.
std::optional<PlanSolution> solveStreamed(const CostFactors& cost, TransportProblem problem,
                                          bool mayGiveUp, const std::stop_token& stop = {},
                                          const NewtonOptions& options = {});

} // namespace ballast
