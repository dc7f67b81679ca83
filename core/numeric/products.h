#pragma once

#include "core/numeric/matrix.h"

// Dense algebra by OpenBLAS, which picks its instructions at run time, or by Eigen in a build
// without it. OpenBLAS's own threads are off, since results would depend on their number.
namespace ballast {

using MatrixView = Eigen::Ref<const Matrix>;

/// a·b
Matrix product(const MatrixView& a, const MatrixView& b);
/// The same on this thread alone, into rows of `b.cols()` numbers that follow each other.
void productInto(const MatrixView& a, const MatrixView& b, double* result);
/// a·bᵀ
Matrix productWithTransposed(const MatrixView& a, const MatrixView& b);
/// aᵀ·b
Matrix transposedProduct(const MatrixView& a, const MatrixView& b);

/// Takes aᵀ·a from the upper triangle of `sum`.
void subtractGram(const MatrixView& a, Matrix& sum);

/// Solves A·x = b in place, given A's upper triangle. False if A is not positive definite.
bool solveByCholesky(Matrix upper, Vector& b);

} // namespace ballast
