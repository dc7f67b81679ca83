#pragma once

#include "core/base/platform.h"
#include "core/numeric/matrix.h"

#include <cstdint>

namespace ballast {

/// Rows for the kernels. Each starts on a cache line, and is a whole number of the widest vectors
/// long.
template <typename Real>
class PaddedRowsOf {
public:
    using Rows = Eigen::Matrix<Real, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

    PaddedRowsOf() = default;
    /// Not initialised.
    PaddedRowsOf(Index rows, Index columns)
        : rows_(rows), columns_(columns), width_((columns + lanes - 1) / lanes * lanes),
          storage_(1, rows * width_ + lanes),
          first_(static_cast<Index>(
              -(reinterpret_cast<std::uintptr_t>(storage_.data()) / sizeof(Real)) % lanes)) {
        platform::preferHugePages(storage_.data(), storage_.size() * sizeof(Real));
    }
    /// One row, padded with `filler`.
    explicit PaddedRowsOf(const Vector& values, Real filler = 0) : PaddedRowsOf(1, values.size()) {
        padded().setConstant(filler).leftCols(columns_) = values.transpose().cast<Real>();
    }
    PaddedRowsOf(PaddedRowsOf&&) noexcept = default;
    PaddedRowsOf& operator=(PaddedRowsOf&&) noexcept = default;

    /// Padded with zeros.
    static PaddedRowsOf of(const Matrix& values) {
        PaddedRowsOf rows(values.rows(), values.cols());
        rows.padded().setZero().leftCols(values.cols()) = values.cast<Real>();
        return rows;
    }

    Index width() const { return width_; }
    Real* operator[](Index row) { return storage_.data() + first_ + row * width_; }
    const Real* operator[](Index row) const { return storage_.data() + first_ + row * width_; }
    Eigen::Map<Rows> padded() { return {(*this)[0], rows_, width_}; }
    Eigen::Map<const Rows, 0, Eigen::OuterStride<>> values() const {
        return {(*this)[0], rows_, columns_, Eigen::OuterStride<>(width_)};
    }

private:
    static constexpr Index lanes = 64 / sizeof(Real);

    Index rows_ = 0;
    Index columns_ = 0;
    Index width_ = 0;
    Rows storage_;
    Index first_ = 0;
};

using PaddedRows = PaddedRowsOf<double>;

} // namespace ballast
