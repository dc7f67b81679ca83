#include "core/samplers/otos/weights.h"

#include "core/base/lists.h"
#include "core/samplers/otos/among_majority.h"
#include "core/samplers/otos/diagnosis.h"
#include "core/transport/newton_solver.h"
#include "core/transport/prior.h"

#include <algorithm>

namespace ballast {
namespace {

/// By how much the share of points among the majority may exceed the minority's
/// own.
constexpr double allowedExcess = 0.1;
constexpr Index sampledStarts = 200;
constexpr Index sampledEnds = 300;

double weightedVariance(const Vector& values, const Vector& weights) {
    return (values.array() - values.dot(weights)).square().matrix().dot(weights);
}

double positive(double value) {
    return std::clamp(value, anyPositive.low, anyPositive.high);
}

} // namespace

double costScale(const CostFactors& cost, const Matrix& minority) {
    const double sigma = cost.rootMeanSquare();
    const bool flat = spread(minority) <= 1e-14 * minority.cwiseAbs().maxCoeff();
    return flat || sigma < 1e-200 ? 1 : sigma;
}

double lambdaScale(const TransportProblem& problem, double sigma) {
    const double variance = weightedVariance(problem.scores, problem.mass);
    return positive(0.25 * problem.kappa * std::max(variance, 0.1) / sigma);
}

double epsilonScale(double lambda, double sigma) {
    return positive(0.06 * lambda * sigma);
}

/// The trials are on a sample, at the usual ε, so that neither the amount nor the blur moves λ.
double lowestMultipleThatStays(const SamplerInput& input, const Vector& scores) {
    const Indices all = input.data.minorityRows();
    const Indices rows = picked(all, evenSample(std::ssize(all), sampledEnds));
    const Matrix minority = selectRows(input.data.points, rows);
    const Prior prior = drawPrior(input.arguments, minority, sampledStarts, input.seed);
    CostFactors cost(prior.shape, minority);
    const double sigma = costScale(cost, minority);
    cost.starts *= prior.width;
    // λ's scale is in proportion to κ, so any κ gives the same plans.
    TransportProblem problem{.mass = shiftedMass(scores(rows), input.arguments[shiftKey]),
                             .scores = scores(rows),
                             .kappa = 1};
    problem.cost = cost.whole();
    const double scale = lambdaScale(problem, sigma);

    std::pair nearest{largestNumber, 1.0};
    for (const double multiple : {1, 4, 16, 64, 256}) {
        problem.lambda = positive(multiple * scale);
        problem.epsilon = epsilonScale(problem.lambda, sigma);
        const Plan plan(solveTransport(problem, input.stop, {.tolerance = 1e-3}).weights);
        const Matrix points =
            transported(plan, prior.points(), minority, problem.scores, input.stop).points;
        const double excess = excessAmongMajority(input.data, minority, points);
        if (excess <= allowedExcess) {
            return multiple;
        }
        nearest = std::min(nearest, {excess, multiple});
    }
    return nearest.second;
}

} // namespace ballast
