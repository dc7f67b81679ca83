#pragma once

#include "core/classify/trees/binned_rows.h"
#include "core/classify/trees/tree_ensemble.h"

namespace ballast {

/// Grows the trees of gradient boosting, by Eqs. 5 and 7 of Chen and Guestrin (2016) with λ = 1.
/// For sums G and H of the loss's two derivatives, a leaf adds −G/(H + 1), and a split is chosen
/// for the largest Σ G²/(H + 1) over its sides.
class NewtonTrees {
public:
    /// The first and the second derivative, of one row or summed.
    using Slopes = Eigen::Array2d;

    NewtonTrees(const Matrix& points, Index depth, double rate, std::stop_token stop);

    /// For a column of slopes to each row. Multiplies the rows' odds by e to the tree's output.
    Tree grow(const Eigen::Array2Xd& slopes, Eigen::ArrayXd& odds);

private:
    /// The slopes, summed by bin.
    using Histogram = std::vector<Slopes>;
    using Rows = std::span<std::uint32_t>;

    struct Cut {
        Index feature = -1;
        /// The first bin of the high side, counted from the feature's first.
        Index bin = 0;
        Slopes high = Slopes::Zero();
    };
    struct Branch {
        Index node;
        Index depth;
        Rows rows;
        Slopes total;
        /// Empty where the tree may grow no deeper.
        Histogram sums{};
    };

    Histogram histogramOf(Rows rows, const Eigen::Array2Xd& slopes);
    Cut bestCut(const Branch& branch) const;
    /// Puts the low side's rows first. Returns how many they are, and the place of the split.
    std::pair<Index, double> divide(Rows rows, const Cut& cut);

    BinnedRows bins_;
    Index depth_;
    double rate_;
    std::stop_token stop_;
    /// By their number of raised bins, so that the processor foresees the end of each row's loop.
    std::vector<std::uint32_t> byLength_;
    std::vector<std::uint32_t> order_;
    std::vector<std::uint32_t> highRows_;
    /// For use again.
    std::vector<Histogram> spare_;
};

} // namespace ballast
