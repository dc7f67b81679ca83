#include "core/metric/pair_loss.h"

#include "core/base/errors.h"
#include "core/base/parameter_makers.h"
#include "core/numeric/minimise.h"
#include "core/numeric/neighbours.h"
#include "core/numeric/products.h"

namespace ballast {

Index Pairing::count() const {
    Index sum = 0;
    for (const Indices& some : partners) {
        sum += std::ssize(some);
    }
    return sum;
}

Pairing pairUp(const Matrix& points, const Indices& rows, const Indices& others, Index k,
               const std::stop_token& stop) {
    return {rows, nearestNeighbours(points, rows, others, k, stop)};
}

PairGradient::PairGradient(Matrix mapped, std::vector<ActivePair>* active)
    : mapped_(std::move(mapped)), gradient_(Matrix::Zero(mapped_.rows(), mapped_.cols())),
      active_(active) {}

void PairGradient::add(Index i, Index j, double weight) {
    constexpr std::size_t mostListed = 100'000;
    const auto force = 2 * weight * (mapped_.row(i) - mapped_.row(j));
    gradient_.row(i) += force;
    gradient_.row(j) -= force;
    if (active_ && weight != 0 && active_->size() < mostListed) {
        active_->push_back({i, j, weight > 0});
    }
}

double PairGradient::hinges(const Pairing& pairs, double weight, double sign, double level) {
    double sum = 0;
    for (std::size_t i = 0; i < pairs.rows.size(); ++i) {
        for (const Index partner : pairs.partners[i]) {
            if (const double excess = sign * (squaredDistance(pairs.rows[i], partner) - level);
                excess > 0) {
                sum += excess;
                add(pairs.rows[i], partner, sign * weight);
            }
        }
    }
    return weight * sum;
}

double PairGradient::pull(const Pairing& pairs, double weight) {
    return hinges(pairs, weight, 1, 1);
}

double PairGradient::push(const Pairing& pairs, double weight, double margin) {
    return hinges(pairs, weight, -1, 1 + margin);
}

double lossAt(const Matrix& points, const PairLoss& pairs, double regulariser, const Matrix& map,
              Matrix& gradient, std::vector<ActivePair>* active) {
    PairGradient terms(productWithTransposed(points, map), active);
    if (!(terms.points().squaredNorm() < 1e200)) {
        gradient.setZero(map.rows(), map.cols());
        return std::numeric_limits<double>::infinity();
    }
    double loss = pairs(terms);
    gradient = transposedProduct(terms.gradient(), points);
    if (regulariser > 0) {
        Matrix excess = transposedProduct(map, map);
        excess.diagonal().array() -= 1;
        loss += regulariser * excess.squaredNorm();
        gradient += 4 * regulariser * product(map, excess);
    }
    return loss;
}

LearnedMetric descend(const MetricInput& input, const PairLoss& pairs) {
    const Matrix& points = input.data.points;
    const Index d = points.cols();
    const double regulariser = input.arguments[regulariserKey];
    const auto asMap = [d](const Vector& x) { return Eigen::Map<const Matrix>(x.data(), d, d); };
    Matrix slope;
    const auto objective = [&](const Vector& x, Vector& gradient) {
        throwIfCancelled(input.stop);
        const double loss = lossAt(points, pairs, regulariser, asMap(x), slope);
        gradient = Eigen::Map<const Vector>(slope.data(), d * d);
        return loss;
    };
    const auto observe = [&](const Descent& now) {
        if (input.observer) {
            input.observer({asMap(now.x), now.steps, now.loss, now.slope});
        }
    };
    const Descent end = minimise(objective, Matrix::Identity(d, d).reshaped(),
                                 input.arguments[stepLimitKey], observe);
    LearnedMetric learned{asMap(end.x), end.loss, end.steps,
                          input.arguments.given(marginKey).value_or(1)};
    lossAt(points, pairs, 0, learned.map, slope, &learned.pairs);
    return learned;
}

Parameter marginParameter(double defaultValue) {
    return withGrid(logParameter(marginKey, "m  margin",
                                 "Pairs of one class are pulled within a squared distance of 1, "
                                 "and pairs of two classes are pushed beyond 1 + m.",
                                 defaultValue, {0.1, 1e4}, {0, 1e9}),
                    {1, 10, 100, 1e3, 1e4});
}

Parameter regulariserParameter(double defaultValue) {
    return withGrid(logParameter(regulariserKey, "λ  regulariser",
                                 "Holds the learned distance near the Euclidean one on "
                                 "standardised features, so that it does not fit noise.",
                                 defaultValue, {1e-4, 100}, {0, 1e9}),
                    {0, 0.01, 0.1, 1, 10});
}

Parameter pairCountParameter() {
    return linearParameter(
        pairCountKey, "k  pairs",
        "How many of its nearest neighbours of a class each point is paired with.", 3, {1, 15},
        {1, 1000});
}

Parameter iterationsParameter() {
    return linearParameter(stepLimitKey, "Iterations", "The most steps that the optimiser takes.",
                           25, {1, 200}, {1, 1e5});
}

Parameter termParameter(Key<double> key, std::string label, std::string help, double defaultValue,
                        std::vector<double> grid) {
    return withGrid(
        logParameter(key, std::move(label), std::move(help), defaultValue, {0.01, 100}, {0, 1e9}),
        std::move(grid));
}

} // namespace ballast
