#pragma once

#include "core/classify/model_cache.h"
#include "core/evaluate/decide.h"
#include "core/evaluate/splits.h"
#include "core/evaluate/trial.h"
#include "core/tables/shared.h"

namespace ballast {

/// Training rows and held-out rows, and the one way by which the latter reach a model. Method,
/// metric, classifier, calibration and threshold are all fitted on the training rows. For one
/// thread at a time.
class Fold {
public:
    /// Medians, scaling and plane are fitted on the training rows too. Fits on this fold share
    /// their guiding SVM, neighbours and costs.
    Fold(const Workspace& whole, const Split& split, RunOptions options);
    /// Of rows that stay in the space they are in.
    Fold(const Dataset& data, const Split& split, RunOptions options);
    /// All the rows, and a sample from elsewhere in their working space.
    Fold(const SharedWorkspace& whole, Dataset sample, RunOptions options);

    /// About how many numbers a fit holds, on a fold of this data.
    static double weightOf(const Workspace& whole);

    DecidedFit train(const Recipe& recipe);
    /// Of a fit to the training rows. Throws InputError if a held-out row cannot be scored.
    SharedPredictions predict(const DecidedFit& fitted) const;
    /// Trains, predicts and measures.
    Trial run(const Recipe& recipe);
    /// The scores without each of up to 20 blocks of the test rows in turn.
    std::vector<Scorecard> jackknife(const Predictions& predictions) const;

    /// The training rows as if they were all the data. Null unless it was refitted to them.
    const SharedWorkspace& workspace() const { return workspace_; }
    /// Both are in one working space.
    const Dataset& training() const { return *training_; }
    const Dataset& test() const { return test_; }
    const Split& split() const { return split_; }

private:
    Split split_;
    SharedWorkspace workspace_;
    std::shared_ptr<const Dataset> training_;
    Dataset test_;
    RunOptions options_;
    Memo memo_;
    /// Unless the options bring a cache.
    ModelCache models_;
};

} // namespace ballast
