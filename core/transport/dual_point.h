#pragma once

#include "core/base/parallel.h"
#include "core/transport/padded_rows.h"

#include <stop_token>

namespace ballast {

/// A point on the way up the dual of Eq. 13, in units of ε.
///
/// For column potentials g, row i of nʳT is pᵢ = softmaxⱼ((gⱼ − λCᵢⱼ − hᵢsⱼ)/ε), where the scalar
/// hᵢ solves hᵢ = κ·pᵢ·s. The dual is concave in g, with gradient μ⁺ − meanᵢ pᵢ.
///
/// The plan is never made from g and h. Each step is folded into log pᵢ, so that the next starts
/// from zero and keeps its precision even where λC/ε is 1e11.
class DualPoint {
public:
    /// `factor`·`cost` is −λC/ε, and `softness` is ε/κ. `scores` has a μ⁺-weighted mean of zero and
    /// a range of 1, or is empty for Eq. 3.
    DualPoint(Matrix cost, double factor, const Vector& mass, const Vector& scores, double softness,
              std::stop_token stop);

    /// Finds the plan at g + ε·step, with each hᵢ/ε solved to `precision` from a first guess at its
    /// change. Returns how much the dual rises. The accessors below then describe that plan.
    double tryStep(const Vector& step, const Vector& tiltGuess, double precision);
    /// Moves to the step last tried.
    void accept();
    /// Divides ε by `factor`. The plan is out of date until the next `tryStep`.
    void sharpen(double factor);

    Index rows() const { return targets_.size(); }
    Index columns() const { return mass_.size(); }
    auto weights() const { return weights_.values(); }
    /// Leaves the point unusable.
    Matrix takeWeights();
    const Vector& mass() const { return mass_; }
    /// g/ε at the accepted point.
    const Vector& potentials() const { return potentials_; }
    double softness() const { return softness_; }
    /// meanᵢ pᵢ.
    const Vector& received() const { return received_; }
    double marginalError() const { return (mass_ - received_).lpNorm<1>(); }

    bool hasScores() const { return scores_.width() > 0; }
    Eigen::Map<const Vector> scores() const { return {scores_[0], columns()}; }
    /// The change in each hᵢ/ε.
    const Vector& tilts() const { return tilts_; }
    /// pᵢ·s for each row.
    const Vector& rowScores() const { return rowScores_; }
    /// The variance of s under pᵢ, plus ε/κ: how stiffly each row resists a change of hᵢ.
    const Vector& rowStiffness() const { return rowStiffness_; }

    /// meanᵢ [pᵢpᵢᵀ + uᵢuᵢᵀ/stiffnessᵢ]·v, where uᵢ = pᵢ ⊙ (s − pᵢ·s).
    Vector bend(const Vector& v) const;

private:
    const double* scoreData() const { return hasScores() ? scores_[0] : nullptr; }
    /// `addRows` adds the rows from the first to the end into a padded sum.
    Vector meanOverRows(const std::function<void(Index, Index, double*)>& addRows) const;
    void catchUp(Index row);
    void solveRow(Index row, double precision);

    /// The padding holds −∞.
    PaddedRows logits_;
    PaddedRows weights_;
    RowBlocks blocks_;
    Vector mass_;
    Vector potentials_;
    PaddedRows scores_;
    double softness_;
    std::stop_token stop_;
    /// hᵢ/κ at the accepted point.
    Vector targets_;

    /// An accepted step enters the logits on their next pass through the cache.
    struct {
        PaddedRows step;
        Vector tilts;
        Vector logSums;
    } owed_;

    // The step last tried.
    PaddedRows step_;
    Vector tilts_;
    Vector logSums_;
    Vector received_;
    Vector rowScores_;
    Vector rowStiffness_;
};

} // namespace ballast
