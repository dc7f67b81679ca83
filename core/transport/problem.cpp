#include "core/transport/problem.h"

#include <cmath>

namespace ballast {

Matrix centredCost(const Matrix& prior, const Matrix& minority) {
    return -2 * centred(prior) * centred(minority).transpose();
}

Vector shiftedMass(const Vector& scores, double shift) {
    const Eigen::ArrayXd exponent = shift * (1 - scores.array()).max(0);
    const Vector mass = (exponent - exponent.maxCoeff()).exp();
    return mass / mass.sum();
}

double transportObjective(const Matrix& weights, const Matrix& prior, const Matrix& minority,
                          double lambda, double epsilon) {
    const auto count = static_cast<double>(weights.rows());
    const Eigen::MatrixXd byFeature = minority;
    RowVector distances(minority.rows());
    double cost = 0;
    double entropy = 0;
    for (Index i = 0; i < weights.rows(); ++i) {
        distances.setZero();
        for (Index j = 0; j < minority.cols(); ++j) {
            distances += (byFeature.col(j).array() - prior(i, j)).square().matrix().transpose();
        }
        cost += distances.dot(weights.row(i)) / count;
        const auto plan = weights.row(i).array() / count;
        entropy -= (plan * (plan.max(1e-300).log() - 1)).sum();
    }
    return lambda * cost - epsilon * entropy;
}

double marginPenalty(const Vector& syntheticScores, const Vector& majorityScores) {
    // Σᵢⱼ (zᵢ − mⱼ − 1)² = n⁻·Σᵢ (zᵢ − m̄ − 1)² + nʳ·Σⱼ (mⱼ − m̄)²
    const double mean = majorityScores.mean();
    return (static_cast<double>(majorityScores.size()) *
                (syntheticScores.array() - mean - 1).square().sum() +
            static_cast<double>(syntheticScores.size()) *
                (majorityScores.array() - mean).square().sum()) /
           2;
}

} // namespace ballast
