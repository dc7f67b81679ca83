#pragma once

#include "core/classify/classifier.h"
#include "core/classify/trees/tree_ensemble.h"

namespace ballast {

inline constexpr Key<Index> depthKey{"depth"};
inline constexpr Key<Index> leafKey{"leaf"};
inline constexpr Key<Index> treesKey{"trees"};

Parameter depthParameter(double defaultValue, double sliderEnd);
Parameter leafParameter();
Parameter treesParameter(double defaultValue);

/// "100 trees, depth 40, smallest leaf 1".
std::string describeTrees(const Arguments& arguments);

/// Grows trees by the Gini impurity. A leaf holds the minority's share of its weight.
class TreeGrower {
public:
    /// The arguments have a depth and a leaf size. The input must outlive the grower.
    explicit TreeGrower(const TrainingInput& input);

    /// `copies` has how much each row counts. Each split chooses among `tried` features, which are
    /// drawn at random if they are not all. Any number of threads may call it.
    Tree grow(const std::vector<double>& copies, Index tried, Random random) const;

private:
    class Growth;

    const TrainingInput& input_;
    /// By feature, then by row: how many distinct values are lower.
    std::vector<std::vector<std::uint32_t>> ranks_;
};

} // namespace ballast
