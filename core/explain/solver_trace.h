#pragma once

#include "core/base/parameter.h"
#include "core/numeric/random.h"
#include "core/scene/shared.h"

#include <array>
#include <stop_token>

namespace ballast {

struct SolverFrame {
    int iteration = 0;
    /// With the ε that was asked for, though the exact solver comes down to it in stages.
    double objective = 0;
    double marginalError = 0;
    /// The synthetic points, in the plane.
    std::vector<std::array<double, 2>> points;
};

using SolverTrace = std::vector<SolverFrame>;

/// Solves the result's problem again, and records the start and each iteration, up to a thousand.
/// Empty for a method that has no solver.
SolverTrace traceSolver(const PanelResult& result, Seed seed, const std::stop_token& stop = {});

} // namespace ballast
