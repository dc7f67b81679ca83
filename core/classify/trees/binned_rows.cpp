#include "core/classify/trees/binned_rows.h"

#include "core/base/errors.h"
#include "core/base/sorting.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ballast {

BinnedRows::BinnedRows(const Matrix& points, const std::stop_token& stop) : rows_(points.rows()) {
    columns_.reserve(points.size());
    for (const auto values : points.colwise()) {
        throwIfCancelled(stop);
        addFeature(values);
    }
    raised_.resize(points.size());
    Index count = 0;
    for (Index row = 0; row < rows_; ++row) {
        for (Index feature = 0; feature < features(); ++feature) {
            const Index bin = column(feature)[row];
            raised_[count] = static_cast<std::uint32_t>(firstBins_[feature] + bin);
            count += static_cast<Index>(bin > 0);
        }
        rowStarts_.push_back(count);
    }
}

void BinnedRows::addFeature(const Vector& values) {
    std::vector<double> sorted(values.begin(), values.end());
    sortRising(sorted);
    const Index distinct = std::transform_reduce(sorted.begin() + 1, sorted.end(), sorted.begin(),
                                                 Index{1}, std::plus(), std::not_equal_to());
    const Index fewest =
        rows_ <= mostExactRows || distinct <= mostBins ? 1 : (rows_ + mostBins - 1) / mostBins;
    for (auto first = sorted.begin(); first != sorted.end();) {
        lowest_.push_back(*first);
        highest_.push_back(first[std::min(fewest, sorted.end() - first) - 1]);
        first = std::upper_bound(first, sorted.end(), highest_.back());
    }
    const double* const starts = &lowest_[firstBins_.back()];
    const Index bins = std::ssize(lowest_) - firstBins_.back();
    for (const double value : values) {
        // A binary search with no branch to mispredict.
        Index bin = 0;
        for (Index left = bins; left > 1; left -= left / 2) {
            bin += starts[bin + left / 2] <= value ? left / 2 : 0;
        }
        columns_.push_back(static_cast<std::uint16_t>(bin));
    }
    firstBins_.push_back(std::ssize(lowest_));
}

double BinnedRows::between(Index low, Index high) const {
    return std::min(std::midpoint(highest_[low], lowest_[high]),
                    std::nextafter(lowest_[high], -HUGE_VAL));
}

} // namespace ballast
