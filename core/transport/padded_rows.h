#pragma once

#include "core/numeric/matrix.h"

#include <cstdint>

namespace ballast {

/// Rows for the kernels. Each starts on a cache line, and is a whole number of the widest vectors
/// long.
class PaddedRows {
public:
    PaddedRows() = default;
    /// Not initialised.
    PaddedRows(Index rows, Index columns)
        : rows_(rows), columns_(columns), width_((columns + lanes - 1) / lanes * lanes),
          storage_(largeMatrix(1, rows * width_ + lanes)),
          first_(static_cast<Index>(
              -(reinterpret_cast<std::uintptr_t>(storage_.data()) / sizeof(double)) % lanes)) {}
    /// One row, padded with zeros.
    explicit PaddedRows(const Vector& values) : PaddedRows(1, values.size()) {
        padded().setZero().leftCols(columns_) = values.transpose();
    }
    PaddedRows(PaddedRows&&) = default;
    PaddedRows& operator=(PaddedRows&&) = default;

    Index width() const { return width_; }
    double* operator[](Index row) { return storage_.data() + first_ + row * width_; }
    const double* operator[](Index row) const { return storage_.data() + first_ + row * width_; }
    Eigen::Map<Matrix> padded() { return {(*this)[0], rows_, width_}; }
    Eigen::Map<const Matrix, 0, Eigen::OuterStride<>> values() const {
        return {(*this)[0], rows_, columns_, Eigen::OuterStride<>(width_)};
    }

private:
    static constexpr Index lanes = 8;

    Index rows_ = 0;
    Index columns_ = 0;
    Index width_ = 0;
    Matrix storage_;
    Index first_ = 0;
};

} // namespace ballast
