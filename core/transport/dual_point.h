#pragma once

#include "core/numeric/matrix.h"

#include <stop_token>

namespace ballast {

/// A point on the way up the dual of Eq. 13, in units of ε.
///
/// For column potentials g, row i of nʳT is pᵢ = softmaxⱼ((gⱼ − λCᵢⱼ − hᵢsⱼ)/ε), where the scalar
/// hᵢ solves hᵢ = κ·pᵢ·s. The dual is concave in g, with gradient μ⁺ − meanᵢ pᵢ.
///
/// g and h are never stored. Each step is folded into log pᵢ, so that the next starts from zero
/// and keeps its precision even where λC/ε is 1e11.
class DualPoint {
public:
    /// `logits` is −λC/ε and `softness` is ε/κ. `scores` has a μ⁺-weighted mean of zero and a
    /// range of 1, or is empty for Eq. 3.
    DualPoint(Matrix logits, const Vector& mass, const Vector& scores, double softness,
              std::stop_token stop);

    /// Finds the plan at g + ε·step, with each hᵢ/ε solved to `precision` from a first guess at its
    /// change. Returns how much the dual rises. The accessors below then describe that plan.
    double tryStep(const Vector& step, const Vector& tiltGuess, double precision);
    /// Moves to the step last tried.
    void accept();
    /// Divides ε by `factor`. The plan is out of date until the next `tryStep`.
    void sharpen(double factor);

    const Matrix& weights() const { return weights_; }
    Matrix takeWeights() { return std::move(weights_); }
    const Vector& mass() const { return mass_; }
    /// meanᵢ pᵢ.
    const Vector& received() const { return received_; }
    double marginalError() const { return (mass_ - received_).lpNorm<1>(); }

    bool hasScores() const { return scores_.size() > 0; }
    const Vector& scores() const { return scores_; }
    /// The change in each hᵢ/ε.
    const Vector& tilts() const { return tilts_; }
    /// pᵢ·s for each row.
    const Vector& rowScores() const { return rowScores_; }
    /// The variance of s under pᵢ, plus ε/κ: how stiffly each row resists a change of hᵢ.
    const Vector& rowStiffness() const { return rowStiffness_; }

private:
    double softmaxRow(Index row, double tilt);
    void solveRow(Index row, double precision);

    Matrix logits_;
    Matrix weights_;
    Vector mass_;
    RowVector logMass_;
    Vector scores_;
    double softness_;
    std::stop_token stop_;
    /// hᵢ/κ at the accepted point.
    Vector targets_;

    // The step last tried.
    Vector step_;
    Vector tilts_;
    Vector logSums_;
    Vector received_;
    Vector rowScores_;
    Vector rowStiffness_;
};

} // namespace ballast
