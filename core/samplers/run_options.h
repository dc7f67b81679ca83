#pragma once

#include "core/base/memo.h"
#include "core/base/progress.h"
#include "core/classify/model.h"
#include "core/classify/round.h"
#include "core/samplers/stage.h"

namespace ballast {

class ModelCache;

/// The state of an iterative method at its start, or after an iteration.
struct Iterate {
    Stage stage;
    /// The synthetic points so far.
    const Matrix& points;
    /// The metric's L, if there is one by now.
    const Matrix& map;
    int iteration;
    double objective;
    double error;
    /// Set for an ensemble. Its rows are those of the resampling.
    const Round* round = nullptr;
};

/// How a fit is worked out. Apart from `share`, it changes the result by no more than the
/// tolerance.
struct RunOptions {
    std::stop_token stop{};
    /// If set, fits on the same data share work through it, and a solve may start from the last.
    Memo* memo = nullptr;
    /// On a transport plan's marginal error.
    double tolerance = 1e-9;
    /// If set, it sees each iterate of every optimisation.
    std::function<void(const Iterate&)> observer{};
    /// If set, runs on the same data share their models of the real rows through it.
    ModelCache* models = nullptr;
    /// Below 1 for a preview, which makes and trains on only this share of the points.
    double share = 1;
    ActivityListener onActivity{};

    void announce(const char* step) const {
        if (onActivity) {
            onActivity(step);
        }
    }
};

} // namespace ballast
