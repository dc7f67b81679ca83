#include "core/base/errors.h"
#include "core/base/parameter_makers.h"
#include "core/metric/pair_loss.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

constexpr Key<double> slackKey{"slack"};
constexpr Key<Index> drawnPairsKey{"pairs"};

/// d²(from, to) should be at most `bound` if the pair is pulled, and otherwise at least that.
struct Constraint {
    ActivePair pair;
    Vector difference;
    double bound = 0;
    /// ξ, the bound as slack has moved it.
    double eased = 0;
    double multiplier = 0;
};

/// Random pairs of distinct points, bounded by the 5th and 95th percentile of their distances.
std::vector<Constraint> drawConstraints(const MetricInput& input) {
    const Dataset& data = input.data;
    std::vector<Constraint> constraints;
    std::vector<double> distances;
    for (Index i = 0; i < input.arguments[drawnPairsKey]; ++i) {
        Random random(input.seed, "itml", i);
        const Index from = random.below(data.points.rows());
        const Index to = random.below(data.points.rows());
        const Vector difference = data.points.row(from) - data.points.row(to);
        if (difference.squaredNorm() > 1e-12) {
            constraints.push_back(
                {{from, to, data.isMinority(from) == data.isMinority(to)}, difference});
            distances.push_back(difference.squaredNorm());
        }
    }
    std::ranges::sort(distances);
    for (Constraint& constraint : constraints) {
        constraint.bound = distances[distances.size() * (constraint.pair.pulled ? 5 : 95) / 100];
        constraint.eased = constraint.bound;
    }
    return constraints;
}

/// One Bregman projection (Algorithm 1 of Davis et al.). Returns how far the multiplier moved.
double project(Constraint& constraint, double slack, Eigen::MatrixXd& metric) {
    const Vector image = metric * constraint.difference;
    const double distance = constraint.difference.dot(image);
    const double sign = constraint.pair.pulled ? 1 : -1;
    const double step = std::min(constraint.multiplier, sign * slack / (slack + 1) *
                                                            (1 / distance - 1 / constraint.eased));
    constraint.multiplier -= step;
    constraint.eased = slack * constraint.eased / (slack + sign * step * constraint.eased);
    metric.noalias() += sign * step / (1 - sign * step * distance) * image * image.transpose();
    return std::abs(step);
}

/// The metric as L, with D(M, I) + γ·Σ D(ξ, bound) for the least slack that M needs.
LearnedMetric measure(const Eigen::MatrixXd& metric, const std::vector<Constraint>& constraints,
                      double slack) {
    const Eigen::LDLT<Eigen::MatrixXd> factors(metric);
    const Vector pivots = factors.vectorD().cwiseMax(1e-300);
    const Eigen::MatrixXd root = factors.transpositionsP().transpose() *
                                 Eigen::MatrixXd(factors.matrixL()) *
                                 pivots.cwiseSqrt().asDiagonal();
    LearnedMetric learned{root.transpose(), metric.trace() - pivots.array().log().sum() -
                                                static_cast<double>(metric.rows())};
    for (const Constraint& constraint : constraints) {
        const double ratio = (learned.map * constraint.difference).squaredNorm() / constraint.bound;
        if (constraint.pair.pulled ? ratio > 1 : ratio < 1) {
            learned.loss += slack * (ratio - std::log(ratio) - 1);
            learned.pairs.push_back(constraint.pair);
        }
    }
    return learned;
}

LearnedMetric learn(const MetricInput& input) {
    const double slack = input.arguments[slackKey];
    const Index d = input.data.points.cols();
    std::vector<Constraint> constraints = drawConstraints(input);
    Eigen::MatrixXd metric = Eigen::MatrixXd::Identity(d, d);
    int sweeps = 0;
    double change = 1;
    const auto observe = [&] {
        if (input.observer) {
            const LearnedMetric now = measure(metric, constraints, slack);
            input.observer({now.map, sweeps, now.loss, change});
        }
    };
    observe();
    while (sweeps < input.arguments[stepLimitKey] && change > 1e-3) {
        double moved = 0;
        double total = 0;
        for (Constraint& constraint : constraints) {
            throwIfCancelled(input.stop);
            moved += project(constraint, slack, metric);
            total += constraint.multiplier;
        }
        if (moved == 0) {
            break;
        }
        change = moved / std::max(total, moved);
        ++sweeps;
        observe();
    }
    LearnedMetric learned = measure(metric, constraints, slack);
    learned.iterations = sweeps;
    return learned;
}

} // namespace

MetricLearner itml() {
    Parameter sweeps = iterationsParameter();
    sweeps.help = "The most passes through the pairs.";
    sweeps.defaultValue = 100.0;
    return {
        {"itml",
         "ITML",
         "Information-theoretic metric learning, from random pairs.",
         {"ITML is information-theoretic metric learning. It learns a distance under which random "
          "pairs of one class are close, and pairs of two classes are far apart. It stays as near "
          "to the Euclidean distance as those constraints allow.",
          "minimise D(M, I) + γ·Σ D(ξ, bound),\n"
          "with d² ≤ ξ for same-class pairs and d² ≥ ξ for mixed pairs\n"
          "d: learned distance. M: its matrix. I: the identity. D: LogDet divergence. ξ: a pair's "
          "bound, relaxed by slack. γ: the price of slack.",
          "Most random pairs are two majority points, so the distance suits the majority. It "
          "assumes that each class is one cluster.",
          "Davis, Kulis, Jain, Sra and Dhillon, Information-Theoretic Metric Learning, ICML "
          "2007."},
         {withGrid(logParameter(slackKey, "γ  price of slack",
                                "How much a pair that misses its bound costs. A low γ keeps the "
                                "distance Euclidean.",
                                1, {1e-3, 100}, {1e-9, 1e6}),
                   {1e-3, 0.01, 0.1, 1, 10}),
          logParameter(drawnPairsKey, "Pairs", "How many pairs are drawn.", 200, {10, 2000},
                       {1, 1e4}),
          sweeps}},
        learn};
}

} // namespace ballast
