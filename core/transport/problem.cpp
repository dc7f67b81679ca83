#include "core/transport/problem.h"

#include "core/numeric/products.h"

#include <cmath>

namespace ballast {

CostFactors::CostFactors(const Matrix& prior, const Matrix& minority)
    : starts(centred(prior)), ends(-2 * centred(minority)) {}

Matrix CostFactors::whole() const {
    return productWithTransposed(starts, ends);
}

double CostFactors::rootMeanSquare() const {
    // Each factor is taken at a size whose fourth power can neither overflow nor vanish.
    const auto unitOf = [](const Matrix& factor) {
        return std::max(factor.cwiseAbs().maxCoeff(), 1e-300);
    };
    const Matrix a = starts / unitOf(starts);
    const Matrix b = ends / unitOf(ends);
    // ‖ABᵀ‖² = ⟨AᵀA, BᵀB⟩, which is the smaller product unless the features outnumber the rows.
    const double squares = a.cols() * a.cols() < a.rows() * b.rows()
                               ? transposedProduct(a, a).cwiseProduct(transposedProduct(b, b)).sum()
                               : productWithTransposed(a, b).squaredNorm();
    return std::sqrt(std::max(squares, 0.0) / static_cast<double>(a.rows() * b.rows())) *
           unitOf(starts) * unitOf(ends);
}

Vector shiftedMass(const Vector& scores, double shift) {
    const Eigen::ArrayXd exponent = shift * (1 - scores.array()).max(0);
    const Vector mass = (exponent - exponent.maxCoeff()).exp();
    return mass / mass.sum();
}

Transported transported(const Plan& plan, const Matrix& prior, const Matrix& minority,
                        const Vector& scores, const std::stop_token& stop) {
    const auto count = static_cast<double>(plan.rows());
    const Index d = minority.cols();
    // Σⱼ pⱼ|r − xⱼ|² = |r|² − 2r·Σⱼ pⱼxⱼ + Σⱼ pⱼ|xⱼ|², measured from the minority's mean.
    const Matrix starts = prior.rowwise() - meanRow(minority);
    Matrix ends(minority.rows(), d + 2);
    ends << centred(minority), centred(minority).rowwise().squaredNorm(), scores;
    double negativeEntropy = 0;
    const Matrix means = plan.times(ends, stop, &negativeEntropy);
    const double cost = starts.squaredNorm() + means.col(d).sum() -
                        2 * starts.cwiseProduct(means.leftCols(d)).sum();
    // T = p/nʳ, and H(T) = −Σ T·(log T − 1).
    return {means.leftCols(d).rowwise() + meanRow(minority), means.col(d + 1), cost / count,
            1 + std::log(count) - negativeEntropy / count};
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
