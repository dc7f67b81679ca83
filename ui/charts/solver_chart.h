#pragma once

#include "core/results/solver_trace.h"
#include "ui/figure/chart/chart.h"

#include <span>

namespace ballast {

/// The frames of the optimisation that one frame of the trace belongs to.
std::span<const SolverFrame> runOf(const SolverTrace& trace, Index frame);

/// The objective and the error of that optimisation by iteration, with a dot on the frame.
Chart solverChart(const SolverTrace& trace, Index frame);

} // namespace ballast
