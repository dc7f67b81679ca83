#pragma once

#include "core/evaluate/scores/predictions.h"
#include "core/pipeline/fit.h"

namespace ballast {

/// A fit, with the calibration and the threshold that its recipe asks for.
struct DecidedFit : Fit {
    Decision decision{};

    /// For `Fold`, which keeps held-out rows apart. Throws InputError if a point cannot be scored.
    SharedPredictions predict(const Dataset& test, const std::stop_token& stop,
                              Indices rows = {}) const;
};

/// What must be learned of the decision is learned by folds of `data`, with the whole recipe fitted
/// anew in each, so only real rows that a model has not seen take part. A tuned threshold raises
/// the protocol's leading score. Throws as `fit` does.
DecidedFit fitAndDecide(const Dataset& data, const Recipe& recipe, Seed seed,
                        const RunOptions& options = {}, const Settings& protocol = {});

} // namespace ballast
