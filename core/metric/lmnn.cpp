#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/base/parameter_makers.h"
#include "core/metric/pair_loss.h"
#include "core/numeric/products.h"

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
    void measure(const PairGradient& gradient, Index row, const Indices& targets,
                 const Indices& others, const RowVector& toOthers) {
        toTargets_.resize(std::ssize(targets));
        std::ranges::transform(targets, toTargets_.begin(),
                               [&](Index target) { return gradient.squaredDistance(row, target); });
        impostors_.clear();
        const double furthest = targets.empty() ? -largestNumber : toTargets_.maxCoeff() + 1;
        const double* const distances = toOthers.data();
        for (Index l = 0, count = toOthers.size(); l < count; ++l) {
            if (distances[l] < furthest) [[unlikely]] {
                impostors_.push_back({others[l], distances[l]});
            }
        }
    }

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

/// Impostors are sought in parallel, a few rows at a time so that their distances stay in the
/// cache. The terms are added in order, so the sum is the same on any number of cores.
double addClass(PairGradient& gradient, const Pairing& targets, const Indices& others, double pull,
                double push, const std::stop_token& stop) {
    const Matrix rivals = selectRows(gradient.points(), others);
    const RowVector norms = rivals.rowwise().squaredNorm().transpose();
    const Matrix own = selectRows(gradient.points(), targets.rows);
    const Index batch = std::clamp<Index>(60'000 / std::max<Index>(rivals.rows(), 1),
                                          own.cols() > 16 ? 32 : 8, 256);
    std::vector<Perimeter> perimeters(std::min(16 * batch, own.rows()));
    double loss = 0;
    for (Index start = 0; start < own.rows(); start += std::ssize(perimeters)) {
        const Index count = std::min(std::ssize(perimeters), own.rows() - start);
        const auto measureBatch = [&](Index number) {
            throwIfCancelled(stop);
            const Index first = start + number * batch;
            const Matrix inner = productWithTransposed(
                own.middleRows(first, std::min(batch, start + count - first)), rivals);
            RowVector distances;
            for (Index i = first; i < first + inner.rows(); ++i) {
                distances = (norms - 2 * inner.row(i - first)).array() + own.row(i).squaredNorm();
                perimeters[i - start].measure(gradient, targets.rows[i], targets.partners[i],
                                              others, distances);
            }
        };
        inParallel((count + batch - 1) / batch, measureBatch,
                   {.threads = count * rivals.rows() < 200'000 ? 1 : 0});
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
