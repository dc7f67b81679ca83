#include "core/classify/trees/newton_tree.h"

#include "core/base/errors.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ballast {

NewtonTrees::NewtonTrees(const Matrix& points, Index depth, double rate, std::stop_token stop)
    : bins_(points, stop), depth_(depth), rate_(rate), stop_(std::move(stop)),
      byLength_(points.rows()), highRows_(points.rows()) {
    std::iota(byLength_.begin(), byLength_.end(), 0);
    std::ranges::stable_sort(byLength_, {},
                             [this](Index row) { return bins_.raisedBins(row).size(); });
}

NewtonTrees::Histogram NewtonTrees::histogramOf(Rows rows, const Eigen::Array2Xd& slopes) {
    Histogram sums;
    if (!spare_.empty()) {
        sums = std::move(spare_.back());
        spare_.pop_back();
    }
    sums.assign(bins_.firstBin(bins_.features()), Slopes::Zero());
    Slopes* const byBin = sums.data();
    for (const Index row : rows) {
        const Slopes own = slopes.col(row);

        for (const std::uint32_t bin : bins_.raisedBins(row)) {
            byBin[bin] += own;
        }
    }
    return sums;
}

NewtonTrees::Cut NewtonTrees::bestCut(const Branch& branch) const {
    constexpr double lightestLeaf = 1;
    const double slope = branch.total(0);
    const double weight = branch.total(1);
    // A rival must be better by more than rounding, so that equal cuts go to the first feature.
    double toBeat = slope * slope / (weight + 1) + 1e-6;
    Cut best;
    for (Index feature = 0; !branch.sums.empty() && feature < bins_.features(); ++feature) {
        const Slopes* const sums = &branch.sums[bins_.firstBin(feature)];
        double g = 0;
        double h = 0;
        for (Index bin = bins_.firstBin(feature + 1) - bins_.firstBin(feature) - 1; bin > 0;
             --bin) {
            g += sums[bin](0);
            h += sums[bin](1);
            // Both sides' G²/(H + 1) over one denominator, which spares the division.
            const double gain = g * g * (weight + 1 - h) + (slope - g) * (slope - g) * (h + 1);
            const double per = (h + 1) * (weight + 1 - h);
            if (gain > toBeat * per && h >= lightestLeaf && weight - h >= lightestLeaf)
                [[unlikely]] {
                toBeat = gain / per * (1 + 1e-10);
                best = {feature, bin, {g, h}};
            }
        }
    }
    return best;
}

std::pair<Index, double> NewtonTrees::divide(Rows rows, const Cut& cut) {
    const std::uint16_t* const column = bins_.column(cut.feature);
    const auto first = static_cast<std::uint32_t>(cut.bin);
    std::uint32_t* low = rows.data();
    std::uint32_t* high = highRows_.data();
    // Unsigned differences wrap, so the highest is of the low side's last bin.
    std::uint32_t nearestAbove = ~0U;
    std::uint32_t nearestBelow = 0;
    for (const std::uint32_t row : rows) {
        const std::uint32_t past = column[row] - first;
        *low = *high = row;
        low += past >> 31;
        high += 1 - (past >> 31);
        nearestAbove = std::min(nearestAbove, past);
        nearestBelow = std::max(nearestBelow, past);
    }
    std::copy(highRows_.data(), high, low);
    const Index start = bins_.firstBin(cut.feature) + cut.bin;
    return {low - rows.data(), bins_.between(start + static_cast<std::int32_t>(nearestBelow),
                                             start + static_cast<std::int32_t>(nearestAbove))};
}

Tree NewtonTrees::grow(const Eigen::Array2Xd& slopes, Eigen::ArrayXd& odds) {
    order_ = byLength_;
    Tree tree(1);
    std::vector<Branch> open;
    open.push_back({0, 0, order_, slopes.rowwise().sum(), histogramOf(order_, slopes)});
    while (!open.empty()) {
        throwIfCancelled(stop_);
        Branch branch = std::move(open.back());
        open.pop_back();
        const Cut cut = bestCut(branch);
        if (cut.feature < 0) {
            const double value = -rate_ * branch.total(0) / (branch.total(1) + 1);
            tree[branch.node].value = value;
            const double factor = std::exp(std::clamp(value, -400.0, 400.0));
            for (const Index row : branch.rows) {
                odds(row) *= factor;
            }
        } else {
            const auto [lows, place] = divide(branch.rows, cut);
            const auto next = static_cast<int>(tree.size());
            tree[branch.node] = {static_cast<int>(cut.feature), next, next + 1, place};
            tree.resize(next + 2);
            Branch large{next, branch.depth + 1, branch.rows.first(lows), branch.total - cut.high};
            Branch small{next + 1, branch.depth + 1, branch.rows.subspan(lows), cut.high};
            if (large.rows.size() < small.rows.size()) {
                std::swap(large, small);
            }
            if (branch.depth + 1 < depth_) {
                // The larger side's sums are what the smaller leaves of the whole.
                small.sums = histogramOf(small.rows, slopes);
                large.sums = std::exchange(branch.sums, {});
                std::ranges::transform(large.sums, small.sums, large.sums.begin(), std::minus());
            }
            open.push_back(std::move(large));
            open.push_back(std::move(small));
        }
        if (!branch.sums.empty()) {
            spare_.push_back(std::move(branch.sums));
        }
    }
    return tree;
}

} // namespace ballast
