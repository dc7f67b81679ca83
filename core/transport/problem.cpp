#include "core/transport/problem.h"

#include "core/numeric/products.h"
#include "core/transport/kernels.h"

#include <cmath>

namespace ballast {

Matrix centredCost(const Matrix& prior, const Matrix& minority) {
    return productWithTransposed(centred(prior), -2 * centred(minority));
}

Vector shiftedMass(const Vector& scores, double shift) {
    const Eigen::ArrayXd exponent = shift * (1 - scores.array()).max(0);
    const Vector mass = (exponent - exponent.maxCoeff()).exp();
    return mass / mass.sum();
}

double transportObjective(const Matrix& weights, const Matrix& prior, const Matrix& minority,
                          double lambda, double epsilon) {
    const auto count = static_cast<double>(weights.rows());
    // Σⱼ pⱼ|r − xⱼ|² = |r|² − 2r·Σⱼ pⱼxⱼ + Σⱼ pⱼ|xⱼ|², measured from the minority's mean.
    const Matrix starts = prior.rowwise() - meanRow(minority);
    Matrix ends(minority.rows(), minority.cols() + 1);
    ends << centred(minority), centred(minority).rowwise().squaredNorm();
    const Matrix means = product(weights, ends);
    const double cost = starts.squaredNorm() + means.rightCols(1).sum() -
                        2 * starts.cwiseProduct(means.leftCols(minority.cols())).sum();
    // T = p/nʳ, and H(T) = −Σ T·(log T − 1).
    const double entropy =
        1 + std::log(count) - kernels::negativeEntropy(weights.data(), weights.size()) / count;
    return lambda * cost / count - epsilon * entropy;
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
