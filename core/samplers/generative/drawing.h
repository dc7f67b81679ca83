#pragma once

#include "core/samplers/sampler.h"

namespace ballast {

// What the methods share whose points are no averages of rows.

/// Writes the point of that number, given its parent.
using DrawAround =
    std::function<void(Index number, Index parent, Random& random, Eigen::Ref<RowVector> point)>;

/// Makes `input.count` points, each from one minority row. The rows take turns in a random order.
/// Several threads call `draw`.
void drawAround(const SamplerInput& input, SamplerOutput& result, const DrawAround& draw);

/// The rows that have the first turns, up to `mostShapes`.
Indices firstParents(const SamplerOutput& result);

/// Takes points that were drawn from a model, and finds the rows that stand in as their parents.
void adoptGenerated(const SamplerInput& input, Matrix points, SamplerOutput& result);

/// With standard normal numbers.
void fillNormal(Eigen::Ref<RowVector> values, Random& random);

} // namespace ballast
