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

/// weights = softmax(logits + step − tilt·scores)
Moments softmax(const double* logits, const double* step, const double* scores, double tilt,
                double* weights, Index width);

/// logits += step − tilt·scores − offset
void shift(double* logits, const double* step, const double* scores, double tilt, double offset,
           Index width);

/// sum += row
void accumulate(const double* row, double* sum, Index width);

/// sum += p ⊙ (1 − tilt·(scores − mean)): to first order, the row after a further tilt.
void accumulateTilted(const double* p, const double* scores, double mean, double tilt, double* sum,
                      Index width);

/// sum += p·(p·v) + u·(u·v)/stiffness, where u = p ⊙ (scores − mean).
void bend(const double* p, const double* v, const double* scores, double mean, double stiffness,
          double* sum, Index width);

/// Σ p·log p, over any number of positive weights.
double negativeEntropy(const double* p, Index count);

/// The instruction set in use, such as "AVX2".
const char* instructionSet();

} // namespace ballast::kernels
