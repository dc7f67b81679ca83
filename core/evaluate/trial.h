#pragma once

#include "core/base/note.h"
#include "core/base/parameter.h"
#include "core/evaluate/scores/predictions.h"

namespace ballast {

/// One recipe on one split.
struct Trial {
    Scorecard card{};
    /// The synthetic points' spread over the minority's, if there are any.
    std::optional<double> spread{};
    /// Of the transport solver, or else of the metric learner.
    std::optional<double> steps{};
    double seconds = 0;
    /// The method made all its points, and its solver converged.
    bool complete = true;
    /// So did the classifier.
    bool trained = true;
    Notes notes{};
    /// What tuning chose, by the keys of `RecipeParameter`.
    Settings cell{};
    Index repeat = 0;
    SharedPredictions predictions{};
    /// What `card` goes by: the score above which a point is called minority, and the same as a
    /// probability.
    double cut = 0;
    double threshold = 0.5;
    /// OTOS or OTOS-β was in fact OTOS-α.
    bool guideWasFlat = false;
    /// The classifier scored all points alike.
    bool modelWasFlat = false;
    Index trainingRows = 0;
    /// If this is the only split: see `Fold::jackknife`.
    std::vector<Scorecard> jackknife{};
};

inline Trial trialOf(const SharedPredictions& predictions) {
    return {.card = predictions->card(),
            .predictions = predictions,
            .cut = predictions->decision.cut,
            .threshold = predictions->decision.threshold};
}

} // namespace ballast
