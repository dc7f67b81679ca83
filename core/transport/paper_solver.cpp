#include "core/transport/paper_solver.h"

#include "core/transport/newton_solver.h"

#include <algorithm>

namespace ballast {

TransportSolution solveAsPrinted(const TransportProblem& problem, int iterations,
                                 const std::stop_token& stop, const PlanObserver& observer) {
    constexpr double settled = 1e-7;
    const Index rows = problem.cost.rows();
    // Centring s adds only row and column constants to the gradient.
    const Vector scores = problem.scores.array() - problem.scores.dot(problem.mass);
    // Dividing cost and ε alike leaves the plan as it is, and a huge λ cannot overflow.
    const double unit = std::max(problem.lambda, problem.kappa);

    TransportSolution current{problem.mass.transpose().replicate(rows, 1), {}};
    const auto observe = [&] {
        if (observer) {
            observer(Plan(current.weights), current.report);
        }
    };
    observe();
    for (int iteration = 1; iteration <= iterations && !current.report.converged; ++iteration) {
        // Eq. 23: ∇f(T)ᵢⱼ = λCᵢⱼ + κ·zᵢsⱼ, where z holds the synthetic points' scores.
        const Vector z = current.weights * scores;
        TransportSolution next =
            solveTransport({.cost = problem.lambda / unit * problem.cost +
                                    problem.kappa / unit * z * scores.transpose(),
                            .mass = problem.mass,
                            .lambda = unit,
                            .epsilon = problem.epsilon},
                           stop);
        const double change =
            (next.weights - current.weights).lpNorm<1>() / static_cast<double>(rows);
        current = std::move(next);
        current.report.iterations = iteration;
        current.report.converged = current.report.converged && change <= settled;
        observe();
    }
    return current;
}

} // namespace ballast
