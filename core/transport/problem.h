#pragma once

#include "core/transport/plan.h"

#include <functional>

namespace ballast {

/// Eq. 13 of Yan et al. (AAAI 2019), up to a constant:
///
///     minimise  (κ/2)·meanᵢ (pᵢ·s)²  +  λ·⟨T, C⟩  −  ε·H(T)
///
/// over plans T (nʳ×n⁺) whose rows sum to 1/nʳ and whose columns sum to μ⁺. pᵢ is row i of nʳT,
/// so pᵢ·s is the SVM score of synthetic point i. With κ = 0 and λ = 1 this is Eq. 3.
struct TransportProblem {
    /// C, nʳ×n⁺. Adding a constant to a row or a column leaves the solution as it is.
    Matrix cost{};
    /// μ⁺: n⁺ shares that sum to 1.
    Vector mass{};
    /// s, the n⁺ minority scores. Not read if κ = 0.
    Vector scores{};
    /// κ = n⁻nʳ.
    double kappa = 0;
    double lambda = 1;
    double epsilon = 1;
};

struct SolverReport {
    bool converged = false;
    int iterations = 0;
    /// ‖Tᵀ1 − μ⁺‖₁. The rows are always exact.
    double marginalError = 0;
};

/// Sees the plan at the start and after each iteration.
using PlanObserver = std::function<void(const Plan& plan, const SolverReport& report)>;

struct TransportSolution {
    /// nʳT. Row i holds the weights with which synthetic point i averages the minority (Eq. 9).
    Matrix weights;
    SolverReport report;
};

/// The cost −2(R − R̄)(X⁺ − X̄⁺)ᵀ, which is Eq. 4's squared distance less its row and column means.
/// It gives the same plan, and keeps its precision on data far from the origin. It is held as the
/// product starts·endsᵀ, of nʳ×d by d×n⁺.
struct CostFactors {
    Matrix starts;
    Matrix ends;

    CostFactors(const Matrix& prior, const Matrix& minority);

    Matrix whole() const;
    double rootMeanSquare() const;
};

/// μ⁺ = softmax(γξ), where ξ is the hinge loss of each minority score. Eq. 11 is γ = 1.
Vector shiftedMass(const Vector& scores, double shift);

/// What a plan makes of the minority, from one pass over it.
struct Transported {
    /// Eq. 9, and the same averages of the minority's scores.
    Matrix points;
    Vector scores;
    /// ⟨T, C⟩, with C as in Eq. 4, and H(T).
    double cost = 0;
    double entropy = 0;
};

Transported transported(const Plan& plan, const Matrix& prior, const Matrix& minority,
                        const Vector& scores, const std::stop_token& stop = {});

/// Ω of Eq. 12: half the sum, over all pairs, of (synthetic score − majority score − 1)².
double marginPenalty(const Vector& syntheticScores, const Vector& majorityScores);

} // namespace ballast
