#include "core/classify/trees/cart.h"

#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/base/parameter_makers.h"
#include "core/base/text.h"

#include <algorithm>
#include <hwy/contrib/sort/vqsort.h>
#include <numeric>

namespace ballast {

class TreeGrower::Growth {
public:
    Growth(const TreeGrower& grower, const std::vector<double>& copies, Index tried, Random random)
        : input_(grower.input_), ranks_(grower.ranks_), tried_(tried), random_(random),
          fewest_(input_.arguments[leafKey]), features_(ranks_.size()), weights_(copies.size()) {
        std::iota(features_.begin(), features_.end(), 0);
        for (std::uint32_t row = 0; row < copies.size(); ++row) {
            if (const double count = copies[row]; count > 0) {
                rows_.push_back(row);
                weights_[row] = input_.data.isMinority(row)
                                    ? Weight{count * input_.weights.minority, 0}
                                    : Weight{0, count * input_.weights.majority};
            }
        }
    }

    Tree run() {
        struct Branch {
            int node;
            Rows rows;
            Index levelsLeft;
        };
        Tree tree(1);
        std::vector<Branch> open{{0, rows_, input_.arguments[depthKey]}};
        while (!open.empty()) {
            throwIfCancelled(input_.stop);
            const Branch branch = open.back();
            open.pop_back();
            Weight all;
            for (const std::uint32_t row : branch.rows) {
                all += weights_[row];
            }
            const bool mixed = all.minority > 0 && all.majority > 0;
            const Cut cut = mixed && branch.levelsLeft > 0 ? bestCut(branch.rows, all) : Cut();
            if (cut.feature < 0) {
                tree[branch.node].value = all.share();
                continue;
            }
            const std::vector<std::uint32_t>& ranks = ranks_[cut.feature];
            const auto lows = std::partition(branch.rows.begin(), branch.rows.end(),
                                             [&](std::uint32_t row) {
                                                 return ranks[row] <= ranks[cut.lastLow];
                                             }) -
                              branch.rows.begin();
            const int low = static_cast<int>(tree.size());
            tree[branch.node] = {cut.feature, low, low + 1, placeOf(cut)};
            tree.resize(low + 2);
            open.push_back({low + 1, branch.rows.subspan(lows), branch.levelsLeft - 1});
            open.push_back({low, branch.rows.first(lows), branch.levelsLeft - 1});
        }
        return tree;
    }

private:
    using Rows = std::span<std::uint32_t>;

    struct Weight {
        double minority = 0;
        double majority = 0;

        void operator+=(Weight other) {
            minority += other.minority;
            majority += other.majority;
        }
        double share() const {
            return std::abs(minority - majority) <= 1e-12 * minority
                       ? 0.5
                       : minority / (minority + majority);
        }
        /// Half the Gini impurity, times the weight.
        double impurity() const { return minority * majority / (minority + majority); }
    };

    struct Cut {
        int feature = -1;
        /// The rows on either side of it.
        std::uint32_t lastLow = 0;
        std::uint32_t firstHigh = 0;
        double impurity = largestNumber;
    };

    double placeOf(const Cut& cut) const {
        const double low = input_.data.points(cut.lastLow, cut.feature);
        const double high = input_.data.points(cut.firstHigh, cut.feature);
        // Between neighbouring doubles the middle may round up.
        return std::midpoint(low, high) < high ? std::midpoint(low, high) : low;
    }

    /// A feature that is constant on these rows does not count as tried.
    Cut bestCut(Rows rows, Weight all) {
        Cut best;
        const Index count = std::ssize(features_);
        for (Index i = 0, tried = 0; i < count && tried < tried_; ++i) {
            if (tried_ < count) {
                std::swap(features_[i], features_[i + random_.below(count - i)]);
            }
            sortBy(features_[i], rows);
            if (sorted_.front() >> 32 != sorted_.back() >> 32) {
                improve(best, features_[i], all);
                ++tried;
            }
        }
        return best;
    }

    void sortBy(int feature, Rows rows) {
        sorted_.resize(rows.size());
        std::ranges::transform(rows, sorted_.begin(),
                               [&ranks = ranks_[feature]](std::uint32_t row) {
                                   return std::uint64_t{ranks[row]} << 32 | row;
                               });
        // Highway's is several times as fast, but asks the system for random bytes at each call.
        if (sorted_.size() < 256) {
            std::ranges::sort(sorted_);
            return;
        }
        thread_local const hwy::Sorter sort;
        sort(sorted_.data(), sorted_.size(), hwy::SortAscending());
    }

    void improve(Cut& best, int feature, Weight all) const {
        Weight low;
        for (Index lows = 1; lows <= std::ssize(sorted_) - fewest_; ++lows) {
            const auto last = static_cast<std::uint32_t>(sorted_[lows - 1]);
            low += weights_[last];
            if (lows >= fewest_ && sorted_[lows - 1] >> 32 != sorted_[lows] >> 32) {
                const double impurity =
                    low.impurity() +
                    Weight{all.minority - low.minority, all.majority - low.majority}.impurity();
                if (impurity < best.impurity) {
                    best = {feature, last, static_cast<std::uint32_t>(sorted_[lows]), impurity};
                }
            }
        }
    }

    const TrainingInput& input_;
    const std::vector<std::vector<std::uint32_t>>& ranks_;
    Index tried_;
    Random random_;
    Index fewest_;
    std::vector<int> features_;
    std::vector<Weight> weights_;
    std::vector<std::uint32_t> rows_;
    /// The rank in the high half, and the row in the low one.
    std::vector<std::uint64_t> sorted_;
};

TreeGrower::TreeGrower(const TrainingInput& input)
    : input_(input), ranks_(input.data.points.cols()) {
    const Matrix& points = input.data.points;
    RowBlocks(points.cols(), 20 * points.rows()).run([&](Index /*block*/, Index first, Index end) {
        for (Index feature = first; feature < end; ++feature) {
            throwIfCancelled(input.stop);
            const Vector values = points.col(feature);
            Indices order = input.data.allRows();
            std::ranges::sort(order, {}, [&](Index row) { return values(row); });
            std::vector<std::uint32_t>& ranks = ranks_[feature];
            ranks.resize(order.size());
            for (std::size_t i = 1; i < order.size(); ++i) {
                ranks[order[i]] =
                    ranks[order[i - 1]] + (values(order[i]) > values(order[i - 1]) ? 1 : 0);
            }
        }
    });
}

Tree TreeGrower::grow(const std::vector<double>& copies, Index tried, Random random) const {
    return Growth(*this, copies, tried, random).run();
}

Parameter depthParameter(double defaultValue, double sliderEnd) {
    return linearParameter(depthKey, "Depth",
                           "The most splits on the way from a tree's root to a leaf. A deeper tree "
                           "cuts smaller boxes.",
                           defaultValue, {1, sliderEnd}, {1, 1000});
}

Parameter treesParameter(double defaultValue) {
    return logParameter(treesKey, "Trees", "More trees give a steadier average, and take longer.",
                        defaultValue, {1, 300}, {1, 2000});
}

std::string describeTrees(const Arguments& arguments) {
    return fmt::format("{}, depth {}, smallest leaf {}", counted(arguments[treesKey], "tree"),
                       arguments[depthKey], arguments[leafKey]);
}

Parameter leafParameter() {
    return linearParameter(
        leafKey, "Smallest leaf",
        "The fewest training points in a leaf. Larger leaves give steadier probabilities.", 1,
        {1, 50}, {1, 1e6});
}

} // namespace ballast
