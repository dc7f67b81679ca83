#pragma once

#include "core/numeric/matrix.h"

#include <memory>
#include <stop_token>

namespace ballast {

/// nʳT, whose row i holds the weights with which synthetic point i averages the minority. A large
/// one is not stored: its rows are worked out from two thin factors whenever they are needed. It is
/// cheap to copy, and any thread may read it.
class Plan {
public:
    Plan() = default;
    explicit Plan(Matrix weights);
    /// exp(left·right), whose rows must sum to 1.
    Plan(Matrix left, const Matrix& right);

    Index rows() const { return rows_; }
    Index cols() const { return cols_; }
    Index size() const { return rows_ * cols_; }
    bool isStored() const { return !factors_; }

    double operator()(Index row, Index column) const;
    /// It is quickest for one row after another.
    RowVector row(Index row) const;
    /// The plan times the values. Σ p·log p over all entries comes at little more cost.
    Matrix times(const Matrix& values, const std::stop_token& stop = {},
                 double* negativeEntropy = nullptr) const;
    Matrix dense() const;

private:
    class Factors;

    Index rows_ = 0;
    Index cols_ = 0;
    std::shared_ptr<const Matrix> stored_;
    std::shared_ptr<const Factors> factors_;
};

/// How many rows to make at a time from factors of that rank: enough to repay reading the other
/// factor, and few enough for the cache.
constexpr Index rowsAtOnce(Index rank) {
    return rank < 16 ? 8 : (rank < 48 ? 24 : 48);
}

} // namespace ballast
