#include "core/transport/row_tilt.h"

#include <algorithm>
#include <cmath>

namespace ballast {

// The left side falls as the tilt grows and the right side rises, so Newton's method is safe inside
// a shrinking bracket.
template <typename Real>
template <typename Softmax>
kernels::Moments TiltedRow<Real>::solveBy(Softmax softmaxAt, double& tilt, double precision) const {
    constexpr int mostIterations = 100;
    double low = -HUGE_VAL;
    double high = HUGE_VAL;
    double reach = 4;
    for (int iteration = 1;; ++iteration) {
        const kernels::Moments moments = softmaxAt(tilt);
        if (!scores) {
            return moments;
        }
        const double residual = moments.mean - target - softness * tilt;
        const double change = changeAfter(moments, tilt);
        const double next = tilt + std::clamp(change, -reach, reach);
        if (std::abs(change) <= precision || std::abs(residual) <= 1e-14 ||
            iteration == mostIterations || next == tilt) {
            return moments;
        }
        (residual > 0 ? low : high) = tilt;
        // A step across most of the bracket is how Newton's method cycles on a sigmoid.
        const bool inside = std::abs(next - tilt) < 0.7 * (high - low);
        tilt = inside ? next : (low + high) / 2;
        reach *= 3;
    }
}

template <typename Real>
kernels::Moments TiltedRow<Real>::solve(double& tilt, double precision, Real* weights) const {
    return solveBy(
        [&](double at) {
            return kernels::loops<Real>().softmax(logits, step, scores, at, weights, width);
        },
        tilt, precision);
}

template <typename Real>
kernels::Moments TiltedRow<Real>::solveNear(double& guess, double& tilt, double precision,
                                            Real* weights) const {
    const auto softmaxAt = [&](double at) {
        kernels::Moments moments =
            kernels::loops<Real>().softmaxNear(logits, step, scores, at, guess, weights, width);
        if (std::isnan(moments.logSum)) {
            moments = kernels::loops<Real>().softmax(logits, step, scores, at, weights, width);
            guess = moments.logSum;
        }
        return moments;
    };
    return solveBy(softmaxAt, tilt, precision);
}

template struct TiltedRow<float>;
template struct TiltedRow<double>;

} // namespace ballast
