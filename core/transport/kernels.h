#pragma once

#include "core/base/index.h"

// The loops over one row of a plan, in the widest vectors that the processor has. Every array is
// `width` long, as PaddedRows has it, and `scores` is null for Eq. 3.
namespace ballast::kernels {

struct Moments {
    /// The logarithm of the softmax's normaliser.
    double logSum = 0;
    /// Of the scores, under the weights.
    double mean = 0;
    double variance = 0;
};

/// Those that come in single precision too, for the early passes over a large plan.
template <typename Real>
struct Loops {
    /// weights = softmax(logits + step − tilt·scores)
    Moments (*softmax)(const Real* logits, const Real* step, const Real* scores, double tilt,
                       Real* weights, Index width);

    /// The same in one loop, given a guess at the `logSum`. The weights are left as they are under
    /// that guess, and not normalised. The `logSum` is NaN if the guess is too far off.
    Moments (*softmaxNear)(const Real* logits, const Real* step, const Real* scores, double tilt,
                           double guess, Real* weights, Index width);

    /// result = left·right, of rows×rank by rank×width, where left's rows are `stride` apart. BLAS
    /// spends most of such a thin product on packing its factors.
    void (*multiply)(const Real* left, Index stride, Index rows, Index rank, const Real* right,
                     Real* result, Index width);

    /// sum += weights ⊙ (level + slope·scores)
    void (*accumulateTilted)(const Real* weights, const Real* scores, double level, double slope,
                             Real* sum, Index width);
};

template <typename Real = double>
const Loops<Real>& loops();

/// logits += step − tilt·scores − offset
void shift(double* logits, const double* step, const double* scores, double tilt, double offset,
           Index width);

/// sum += row
void accumulate(const double* row, double* sum, Index width);

/// sum += p·(p·v) + u·(u·v)/stiffness, where u = p ⊙ (scores − mean).
void bend(const double* p, const double* v, const double* scores, double mean, double stiffness,
          double* sum, Index width);

/// Σ p·log p, over any number of positive weights.
double negativeEntropy(const double* p, Index count);

/// The instruction set in use, such as "AVX2".
const char* instructionSet();

} // namespace ballast::kernels
