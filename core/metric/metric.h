#pragma once

#include "core/base/component.h"
#include "core/base/note.h"
#include "core/data/dataset.h"
#include "core/numeric/random.h"

#include <stop_token>

namespace ballast {

/// The state of a learner at its start, or after a step.
struct MetricStep {
    const Matrix& map;
    int iteration;
    double loss;
    /// How far it is from settled: the length of the gradient, or the last change.
    double error;
};

/// What a learner works from. Both classes have points.
struct MetricInput {
    /// Standardised, when a learner gets it.
    const Dataset& data;
    /// The rows from here on are synthetic.
    Index realRows;
    const Arguments& arguments;
    Seed seed;
    std::stop_token stop;
    std::function<void(const MetricStep&)> observer{};
};

/// Two rows that the loss still wants closer, or further apart.
struct ActivePair {
    Index from = 0;
    Index to = 0;
    bool pulled = false;
};

struct LearnedMetric {
    /// L, d×d. The distance from x to y is |L(x − y)|, so M = LᵀL cannot be indefinite.
    Matrix map{};
    double loss = 0;
    int iterations = 0;
    /// Classes are pushed to a squared distance of 1 + margin.
    double margin = 1;
    std::vector<ActivePair> pairs{};
    Notes notes{};
};

struct MetricLearner : ComponentType {
    /// Null for the Euclidean distance, which learns nothing.
    LearnedMetric (*learn)(const MetricInput&);
};

/// Learns on standardised features, and returns a map for the points as they were given.
LearnedMetric learnMetric(const MetricLearner& learner, const MetricInput& input);

} // namespace ballast
