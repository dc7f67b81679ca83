#pragma once

#include "core/transport/kernels.h"

namespace ballast {

/// One row of a plan: softmax(logits + step − tilt·scores), where the tilt is to solve
/// pᵢ·s = target + softness·tilt. The arrays are as the kernels take them.
template <typename Real>
struct TiltedRow {
    const Real* logits;
    const Real* step;
    const Real* scores;
    Index width;
    double target;
    double softness;

    /// Improves the tilt until Newton's next change to it is within `precision`, and leaves the
    /// weights at that tilt.
    kernels::Moments solve(double& tilt, double precision, Real* weights) const;

    /// The same, but quicker. Given a guess at the log normaliser, it leaves the weights divided by
    /// exp(guess), and changes the guess where it must.
    kernels::Moments solveNear(double& guess, double& tilt, double precision, Real* weights) const;

    /// That next change.
    double changeAfter(const kernels::Moments& moments, double tilt) const {
        return (moments.mean - target - softness * tilt) / (moments.variance + softness);
    }

private:
    template <typename Softmax>
    kernels::Moments solveBy(Softmax softmaxAt, double& tilt, double precision) const;
};

} // namespace ballast
