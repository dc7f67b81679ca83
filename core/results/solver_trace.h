#pragma once

#include "core/base/parameter.h"
#include "core/metric/plane_metric.h"
#include "core/numeric/random.h"
#include "core/samplers/stage.h"
#include "core/tables/shared.h"

#include <array>
#include <memory>
#include <stop_token>

namespace ballast {

class PlaneScores;

/// A Round of an ensemble, in the plane.
struct RoundInPlane {
    std::shared_ptr<const PlaneScores> soFar;
    Indices rows{};
    std::vector<double> weights{};
    std::vector<std::array<double, 2>> made{};
};

struct SolverFrame {
    Stage stage = Stage::Transport;
    /// Counts the optimisations, where one follows another.
    int run = 0;
    int iteration = 0;
    /// For transport, with the ε that was asked for, though the solver comes down to it in stages.
    double objective = 0;
    /// The marginal error of a plan, and otherwise how far the optimiser is from settled.
    double error = 0;
    /// The synthetic points that there are by now, in the plane.
    std::vector<std::array<double, 2>> points{};
    std::optional<PlaneMetric> metric{};
    std::optional<RoundInPlane> round{};
};

using SolverTrace = std::vector<SolverFrame>;

/// Fits the result again, and records the start and each iteration of every optimisation and each
/// round of an ensemble, up to a thousand. Empty if there is none. With a share below 1 it is a
/// preview's fit.
SolverTrace traceSolver(const PanelResult& result, Seed seed, const std::stop_token& stop = {},
                        double share = 1);

} // namespace ballast
