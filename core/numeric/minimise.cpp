#include "core/numeric/minimise.h"

#include <LBFGS.h>

namespace ballast {

Descent minimise(const Objective& objective, Vector start, Index iterations,
                 const std::function<void(const Descent&)>& observer) {
    Descent best{start, std::numeric_limits<double>::infinity(), 0, -1};
    bool inObjective = false;
    auto watched = [&](const Vector& x, Vector& gradient) {
        inObjective = true;
        const double loss = objective(x, gradient);
        if (loss < best.loss || best.steps < 0) {
            best = {x, loss, gradient.norm(), best.steps + 1};
            if (observer) {
                observer(best);
            }
        }
        inObjective = false;
        return loss;
    };

    LBFGSpp::LBFGSParam<double> options;
    options.max_iterations = static_cast<int>(iterations);
    options.epsilon = 1e-9;
    options.epsilon_rel = 0;
    options.past = 3;
    options.delta = 1e-4;
    options.linesearch = LBFGSpp::LBFGS_LINESEARCH_BACKTRACKING_WOLFE;
    try {
        double loss = 0;
        LBFGSpp::LBFGSSolver<double, LBFGSpp::LineSearchBacktracking>(options).minimize(
            watched, start, loss);
    } catch (const std::runtime_error&) {
        if (inObjective) {
            throw;
        }
    } catch (const std::logic_error&) {
        if (inObjective) {
            throw;
        }
    }
    return best;
}

} // namespace ballast
