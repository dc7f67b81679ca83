#include "core/base/parallel.h"
#include "core/base/parameter_makers.h"
#include "core/metric/pair_loss.h"
#include "core/numeric/nearest/distance_screen.h"

#include <algorithm>

namespace ballast {
namespace {

constexpr Key<double> pushShareKey{"push"};

struct Impostor {
    Index row;
    double squaredDistance;
};

/// One point, its targets, and each point of the other class that comes within 1 of a target's
/// squared distance.
class Perimeter {
public:
    /// Returns the squared distance within which the impostors lie.
    double start(const PairGradient& gradient, Index row, const Indices& targets) {
        toTargets_.resize(std::ssize(targets));
        std::ranges::transform(targets, toTargets_.begin(),
                               [&](Index target) { return gradient.squaredDistance(row, target); });
        impostors_.clear();
        return targets.empty() ? 0 : toTargets_.maxCoeff() + 1;
    }

    void add(Impostor impostor) { impostors_.push_back(impostor); }

    /// Adds its terms to the gradient, and returns their sum.
    double addTo(PairGradient& gradient, Index row, const Indices& targets, double pull,
                 double push) const {
        double loss = pull * toTargets_.sum();
        const Eigen::ArrayXd reach = toTargets_ + 1;
        Eigen::ArrayXd weights = Eigen::ArrayXd::Constant(reach.size(), pull);
        for (const Impostor& impostor : impostors_) {
            const auto invaded = (reach > impostor.squaredDistance).cast<double>();
            loss += push * (reach - impostor.squaredDistance).max(0).sum();
            weights += push * invaded;
            gradient.add(row, impostor.row, -push * invaded.sum());
        }
        for (Index j = 0; j < weights.size(); ++j) {
            gradient.add(row, targets[j], weights(j));
        }
        return loss;
    }

private:
    Eigen::ArrayXd toTargets_;
    std::vector<Impostor> impostors_;
};

/// Impostors are sought in parallel. The terms are added in order, so the sum is the same on any
/// number of cores.
double addClass(PairGradient& gradient, const Pairing& targets, const Indices& others, double pull,
                double push, const std::stop_token& stop) {
    constexpr Index batch = DistanceScreen::batch;
    const Indices& own = targets.rows;
    const DistanceScreen screen(gradient.points(), own, others);
    std::vector<Perimeter> perimeters(std::min(32 * batch, std::ssize(own)));
    double loss = 0;
    for (Index start = 0; start < std::ssize(own); start += std::ssize(perimeters)) {
        const Index count = std::min(std::ssize(perimeters), std::ssize(own) - start);
        const auto measureBatch = [&](Index number) {
            const Index first = start + number * batch;
            std::vector<double> reaches;
            for (Index i = first; i < std::min(first + batch, start + count); ++i) {
                reaches.push_back(
                    perimeters[i - start].start(gradient, own[i], targets.partners[i]));
            }
            const auto measure = [&](Index i, Index other) {
                if (const double distance = gradient.squaredDistance(own[first + i], other);
                    distance < reaches[i]) {
                    perimeters[first + i - start].add({other, distance});
                }
                return reaches[i];
            };
            screen.scan(std::span(own).subspan(first, reaches.size()), reaches, measure, stop);
        };
        inParallel((count + batch - 1) / batch, measureBatch,
                   {.threads = screen.isWorthThreads(count) ? 0 : 1});
        for (Index i = start; i < start + count; ++i) {
            loss += perimeters[i - start].addTo(gradient, targets.rows[i], targets.partners[i],
                                                pull, push);
        }
    }
    return loss;
}

} // namespace

PairLoss lmnnLoss(const MetricInput& input) {
    const Indices minority = input.data.minorityRows();
    const Indices majority = input.data.majorityRows();
    const Index k = input.arguments[pairCountKey];
    const Pairing amongMinority = pairUp(input.data.points, minority, minority, k, input.stop);
    const Pairing amongMajority = pairUp(input.data.points, majority, majority, k, input.stop);
    const auto pairs = static_cast<double>(input.data.points.rows() * k);
    const double push = input.arguments[pushShareKey];
    return [=, stop = input.stop](PairGradient& gradient) {
        const double pull = (1 - push) / pairs;
        const double loss = addClass(gradient, amongMinority, majority, pull, push / pairs, stop);
        return loss + addClass(gradient, amongMajority, minority, pull, push / pairs, stop);
    };
}

MetricLearner lmnn() {
    return {
        {"lmnn",
         "LMNN",
         "Large margin nearest neighbour: keeps each point's neighbours of its own class "
         "nearer than the other class.",
         {"LMNN is large margin nearest neighbour metric learning. It learns a distance that "
          "pulls in each point's targets, its k nearest neighbours of its own class. Any point "
          "of the other class that comes about as close, an impostor, is pushed out.",
          "minimise (1 − μ)·Σ d²(i, j) + μ·Σ [1 + d²(i, j) − d²(i, l)]₊\n"
          "d: learned distance. i: a point. j: its targets. l: points of the other class. μ: "
          "the weight of pushing. [t]₊: max(t, 0).",
          "Every point counts the same, so the distance suits the majority.",
          "Weinberger and Saul, Distance Metric Learning for Large Margin Nearest Neighbor "
          "Classification, JMLR 2009."},
         {withGrid(linearParameter(
                       pushShareKey, "μ  push",
                       "The weight of pushing impostors out. The rest goes to pulling targets in.",
                       0.5, {0.01, 1}, {1e-6, 1}),
                   {0.1, 0.3, 0.5, 0.7, 0.9}),
          regulariserParameter(0), pairCountParameter(), iterationsParameter()}},
        [](const MetricInput& input) { return descend(input, lmnnLoss(input)); }};
}

} // namespace ballast
