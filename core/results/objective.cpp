#include "core/results/objective.h"

#include "core/samplers/otos/diagnosis.h"
#include "core/tables/workspace.h"

namespace ballast {

std::vector<ObjectiveTerm> objectiveOf(const PanelResult& result) {
    const StepResult* const step = result.resampling.transportStep();
    if (!step) {
        return {};
    }
    const TransportObjective& terms = step->transport->objective;
    const ObjectiveTerm blur{R"(-\,\varepsilon\,H(T))", "blur: the plan's entropy", epsilonKey,
                             terms.blur};
    if (!step->parameters.contains(lambdaKey)) {
        return {{R"(\langle T,C\rangle)", "transport cost", "", terms.transport}, blur};
    }
    return {{R"(\Omega(T))", "margin term: evens out the new points' scores", "", terms.margin},
            {R"(+\,\lambda\,\langle T,C\rangle)", "transport cost", lambdaKey, terms.transport},
            blur};
}

PlanInNumbers planInNumbers(const PanelResult& result) {
    const StepResult& step = *result.resampling.transportStep();
    const Matrix& prior = step.transport->prior;
    const Matrix minority =
        result.resampling.rowsOf(result.workspace->working, step.lineage.planRows()).points;
    Matrix cost(prior.rows(), minority.rows());
    for (Index i = 0; i < prior.rows(); ++i) {
        cost.row(i) = (minority.rowwise() - prior.row(i)).rowwise().squaredNorm().transpose();
    }
    return {cost, step.lineage.plan().dense() / static_cast<double>(prior.rows())};
}

} // namespace ballast
