#pragma once

#include "core/transport/dual_point.h"

#include <optional>

namespace ballast {

/// The linear system of one damped Newton step. The dual's Hessian, negated and in units of ε, is
///
///     meanᵢ [ diag(pᵢ) − pᵢpᵢᵀ − uᵢuᵢᵀ/(uᵢ·s + ε/κ) ],    uᵢ = pᵢ ⊙ (s − pᵢ·s).
///
/// It is singular along the constant vector, and nearly so wherever the plan falls into islands.
/// Levenberg–Marquardt damping deals with both. It is in proportion to the gradient, so it holds
/// a step to about 1/caution and vanishes as Newton's method closes in.
class NewtonSystem {
public:
    NewtonSystem(const DualPoint& point, double caution, std::stop_token stop);
    /// For another problem's gradient, of whose Hessian this one is a model. The damping is that
    /// share of μ⁺.
    NewtonSystem(const DualPoint& point, Vector gradient, double damping, std::stop_token stop);

    /// Conjugate gradients, at O(nʳn⁺) an iteration. Returns none if the residual is still above
    /// `tolerance` times the gradient after `mostIterations`, unless `settle` takes what there is.
    std::optional<Vector> solveIteratively(double tolerance, Index mostIterations,
                                           bool settle) const;
    /// Cholesky factorisation, at O(nʳn⁺² + n⁺³) or less on a sparse plan.
    Vector solveDirectly() const;
    /// To first order, how each hᵢ/ε follows a step.
    Vector tiltsAfter(const Vector& step) const;

private:
    Vector times(const Vector& direction) const;
    void subtractRows(Index first, Index end, Matrix& upper) const;
    Matrix upperTriangle() const;

    const DualPoint& point_;
    std::stop_token stop_;
    Vector gradient_;
    Vector ridge_;
};

} // namespace ballast
