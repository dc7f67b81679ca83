#pragma once

#include "core/transport/problem.h"

#include <memory>
#include <stop_token>

namespace ballast {

class DualPoint;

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

/// Solves one problem at a falling series of ε, each from where the last ended.
class TransportPath {
public:
    /// The problem's own ε is the first.
    TransportPath(TransportProblem problem, const std::stop_token& stop, NewtonOptions options);
    TransportPath(TransportPath&& other) noexcept;
    ~TransportPath();

    /// Whether this ε lies ahead.
    bool leadsTo(double epsilon) const;
    SolverReport advanceTo(double epsilon);
    const DualPoint& point() const;
    Matrix weights() const;
    /// Ends the path.
    Matrix takeWeights();

private:
    class Ascent;
    std::unique_ptr<Ascent> ascent_;
};

} // namespace ballast
