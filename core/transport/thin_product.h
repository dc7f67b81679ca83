#pragma once

#include "core/numeric/products.h"
#include "core/transport/padded_rows.h"

namespace ballast {

/// Multiplies rows of a plan by a matrix of few columns, on which BLAS would be slow.
class ThinProduct {
public:
    /// The values must outlive it.
    explicit ThinProduct(const Matrix& values);

    /// On this thread alone, into rows that follow each other.
    void into(const MatrixView& rows, double* result) const;
    Matrix of(const MatrixView& rows) const;

private:
    const Matrix& values_;
    /// Empty if the columns are many after all.
    PaddedRows padded_;
};

} // namespace ballast
