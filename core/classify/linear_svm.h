#pragma once

#include "core/base/parameter.h"
#include "core/classify/class_weights.h"
#include "core/data/dataset.h"

#include <stop_token>

namespace ballast {

/// Scores a point x as w·x + b. Positive is minority.
struct LinearModel {
    Vector w;
    double b = 0;
    /// False if training stopped well short of the optimum.
    bool converged = true;

    Vector scores(const Matrix& points) const { return (points * w).array() + b; }
};

/// Whether the model scores all the points nearly alike, so that it has no boundary to speak of.
bool isFlat(const LinearModel& model, const Matrix& points);

/// Needs both classes. The model depends on the arguments alone, whatever other threads do.
/// `settings` are for `classifierParameters`.
LinearModel trainSvm(const Dataset& data, const Settings& settings, ClassWeights weights = {},
                     const std::stop_token& stop = {});

} // namespace ballast
