#pragma once

#include "core/numeric/products.h"

// The part of products.h that a library does. The build takes blas_openblas.cpp or blas_eigen.cpp.
namespace ballast {

/// Writes a·b, with either one transposed first, row after row.
void multiplyInto(const MatrixView& a, bool flipA, const MatrixView& b, bool flipB, double* result);

} // namespace ballast
