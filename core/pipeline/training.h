#pragma once

#include "core/pipeline/resampling.h"

namespace ballast {

// The training that both the steps and the last stage of a fit ask for.

/// An even share of each side's rows, and at least one of each. Rows from `end` on all stay.
Indices thinned(const Dataset& data, double share, Index end = std::numeric_limits<Index>::max());

/// Classes that are kept apart get a model each, against the rest. In a preview each point stands
/// for several, and is weighed so.
SharedModel trainClassifier(const Component& classifier, const Dataset& data, ClassWeights weights,
                            const RunOptions& options, Seed seed = 0,
                            const WeightsByClass& byClass = {});

/// The classifier on the real rows as they are. It is trained unless `options.models` has it.
SharedModel trainBaseline(const Component& classifier, const Dataset& real,
                          const RunOptions& options, Seed seed = 0);

/// The SVM that guides a step. It is a thing apart from the classifier, so that the classifier's
/// settings do not move the new points.
Component guideOf(const Component& step);

/// Learns on `data`, whose rows from `firstSynthetic` on are not real. The observer is shown the
/// points `shown`.
LearnedMetric trainMetric(const Component& metric, const Dataset& data, Index firstSynthetic,
                          const Matrix& shown, Seed seed, const RunOptions& options);

} // namespace ballast
