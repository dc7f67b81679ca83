#pragma once

#include "core/classify/model_cache.h"
#include "core/evaluate/decide.h"
#include "core/evaluate/splits.h"
#include "core/evaluate/trial.h"
#include "core/tables/shared.h"

namespace ballast {

/// The one way by which test rows reach a model. Medians, scaling, plane, method, metric,
/// classifier, calibration and threshold are all fitted on the training rows. For one thread at a
/// time.
class Fold {
public:
    Fold(const Workspace& whole, const Split& split, std::stop_token stop);

    /// Shares the models of the real rows with other folds of the same split.
    void shareThrough(ModelCache& models) { models_ = &models; }
    /// From now on it trains on a small share of the points, if there are many.
    void preview();
    /// About how many numbers a fit holds, on a fold of this data.
    static double weightOf(const Workspace& whole);

    /// Fits on one fold share their guiding SVM, neighbours and costs.
    DecidedFit train(const Recipe& recipe);
    Trial run(const Recipe& recipe);
    /// The scores without each of up to 20 blocks of the test rows in turn.
    std::vector<Scorecard> jackknife(const Predictions& predictions) const;

    /// The training rows, as if they were all the data.
    const Workspace& training() const { return *training_; }
    Seed seed() const { return seed_; }
    const Settings& protocol() const { return protocol_; }

private:
    SharedWorkspace training_;
    /// In the training part's working space.
    Dataset test_;
    Indices testRows_;
    Settings protocol_;
    Seed seed_;
    std::stop_token stop_;
    Memo memo_;
    ModelCache ownModels_;
    ModelCache* models_ = &ownModels_;
    double share_ = 1;
};

} // namespace ballast
