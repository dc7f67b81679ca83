#pragma once

#include "core/numeric/random.h"

#include <stop_token>

namespace ballast {

/// Chow and Liu's model of discrete variables: each depends on one other, along the spanning tree
/// of greatest mutual information. Its probabilities are the counted ones.
class DependenceTree {
public:
    /// By variable, then by row: a value from 0 up.
    explicit DependenceTree(const std::vector<Indices>& columns, const std::stop_token& stop = {});

    /// −1 for the root.
    Index parentOf(Index variable) const { return nodes_[variable].parent; }

    /// One sweep of Gibbs sampling: redraws each value in turn, given all the others. The state
    /// must be a possible one, as every row is.
    void sweep(Indices& state, Random& random) const;

private:
    struct Node {
        Index values = 0;
        Index parent = -1;
        Indices children{};
        /// P(value | parent's value), at parent's value · values + value.
        std::vector<double> table{};
    };

    void grow(const std::vector<Indices>& columns, const std::stop_token& stop);

    std::vector<Node> nodes_;
};

} // namespace ballast
