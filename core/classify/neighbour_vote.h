#pragma once

#include "core/classify/class_weights.h"
#include "core/data/dataset.h"

#include <stop_token>

namespace ballast {

/// The k-NN classifier. Of equally near points, the earlier row votes.
struct NeighbourVote {
    /// The training points, after `map`.
    Dataset voters;
    /// At most the number of voters.
    Index k = 3;
    ClassWeights weights{};
    /// L, for distances |L(x − y)|. Empty for Euclidean ones.
    Matrix map{};

    /// The minority's share of the weighted vote, less ½. Positive is minority.
    Vector scores(const Matrix& points, const std::stop_token& stop = {}) const;
    /// The fewest minority voters that win.
    Index quorum() const;
};

NeighbourVote trainVote(Dataset data, Index k, ClassWeights weights = {}, const Matrix& map = {});

} // namespace ballast
