#pragma once

#include "core/numeric/matrix.h"

#include <cstdint>
#include <span>
#include <stop_token>

namespace ballast {

/// Rows whose values are replaced by their bins. A tree goes by nothing but the order of the
/// values, so a bin holds about an equal share of the rows, whatever its width.
class BinnedRows {
public:
    /// Up to so many rows, each distinct value has a bin of its own.
    static constexpr Index mostExactRows = 1000;
    static constexpr Index mostBins = 256;

    BinnedRows(const Matrix& points, const std::stop_token& stop);

    Index features() const { return std::ssize(firstBins_) - 1; }
    /// The bins of all features are numbered in one run. One past the last feature gives their
    /// count.
    Index firstBin(Index feature) const { return firstBins_[feature]; }
    /// By row: its bin, counted from the feature's first.
    const std::uint16_t* column(Index feature) const { return &columns_[feature * rows_]; }
    /// The row's bins, other than any feature's first. Most cells of a flag or a category lie
    /// there.
    std::span<const std::uint32_t> raisedBins(Index row) const {
        return {raised_.data() + rowStarts_[row], raised_.data() + rowStarts_[row + 1]};
    }
    /// Halfway from the values of one bin to those of a later one, and below all of those.
    double between(Index low, Index high) const;

private:
    void addFeature(const Vector& values);

    Index rows_;
    Indices firstBins_{0};
    /// By bin.
    std::vector<double> lowest_;
    std::vector<double> highest_;
    std::vector<std::uint16_t> columns_;
    std::vector<std::uint32_t> raised_;
    Indices rowStarts_{0};
};

} // namespace ballast
