#pragma once

#include "core/base/note.h"
#include "core/pipeline/resampling.h"

namespace ballast {

/// A model, and all that was made on the way to it.
struct Fit {
    Resampling resampling{};
    /// Its pairs are of rows in the resampling's numbering.
    std::optional<LearnedMetric> metric{};
    /// It takes points of the data's own space. Null while a side has no points.
    SharedModel model{};

    /// The steps' and the metric's.
    Notes notes{};
    Notes classifierNotes{};
    /// With those of the resampling.
    Timings seconds{};
    /// Set if the model is flat on the real points. Its slope is then rounding noise.
    std::optional<double> flatScore{};

    /// The model's, but all the same if it is flat.
    Vector scores(const Matrix& points, const std::stop_token& stop = {}) const;

    /// The classifier was trained on something other than the plain data.
    bool changesAnything() const { return resampling.changesAnything() || metric; }
    Notes allNotes() const;
};

/// Resamples, learns the metric on the outcome, and trains the classifier under that metric. The
/// same arguments give the same bits. Throws InputError if the work is past a limit, and Cancelled.
Fit fit(const Dataset& data, const Recipe& recipe, Seed seed, const RunOptions& options = {});

} // namespace ballast
