#include "core/evaluate/fold.h"

#include "core/base/stopwatch.h"
#include "core/pipeline/catalogue.h"
#include "core/pipeline/training.h"
#include "core/tables/test_rows.h"
#include "core/tables/workspace.h"

namespace ballast {

Fold::Fold(const Workspace& whole, const Split& split, std::stop_token stop)
    : training_(refitted(whole, split.training)),
      test_(split.testsFile ? whole.test->data.subset(split.test)
                            : whole.selection.partFilledFrom(split.test, split.training)),
      testRows_(split.test), protocol_(split.protocol), seed_(split.seed), stop_(std::move(stop)) {
    test_ = test_.mapped(training_->toWorking(test_.points));
}

void Fold::preview() {
    share_ =
        previewShare(training_->working, training_->working.points.rows() > 50'000 ? 4000 : 1000);
}

// Two copies of the rows, the new points with their prior, and two copies of all for training.
double Fold::weightOf(const Workspace& whole) {
    const Matrix& points = whole.selection.data.points;
    return 12 * static_cast<double>(points.rows() * (points.cols() + 4));
}

DecidedFit Fold::train(const Recipe& recipe) {
    // A score cannot tell a marginal error of 1e-6 from none.
    return fitAndDecide(training_->working, recipe, seed_,
                        {.stop = stop_,
                         .memo = &memo_,
                         .tolerance = share_ < 1 ? 1e-3 : 1e-6,
                         .shelf = shelf_,
                         .share = share_},
                        protocol_);
}

std::vector<Scorecard> Fold::jackknife(const Predictions& predictions) const {
    constexpr Index blocks = 20;
    Dataset rows = test_.mapped(Matrix(test_.points.rows(), 0));
    rows.origins.times.clear();
    std::vector<Scorecard> cards;
    if (const std::optional<Splits> splits = Splits::ifPossible(rows, blocks, seed_)) {
        for (Index block = 0; block < splits->size(); ++block) {
            cards.push_back(predictions.of((*splits)[block].training).card());
        }
    }
    return cards;
}

Trial Fold::run(const Recipe& recipe) {
    const Stopwatch clock;
    const DecidedFit fitted = train(recipe);
    const Resampling& resampling = fitted.resampling;
    Trial trial = trialOf(fitted.predict(test_, stop_, testRows_));
    trial.complete = resampling.isComplete();
    trial.trained = fitted.model->converged;
    trial.guideWasFlat = resampling.hadFlatGuide();
    trial.trainingRows = training_->working.points.rows();
    trial.notes = fitted.allNotes();
    trial.modelWasFlat = fitted.flatScore.has_value();
    if (trial.modelWasFlat) {
        trial.notes.push_back(
            Note::warning("{} is flat: it scores all points alike, so its AUC is 0.5",
                          wordsFor(recipe.classifier).subject));
    }
    const Dataset& data = training_->working;
    const Matrix synthetic = resampling.keptMinority(data);
    if (const double real = spread(selectRows(data.points, data.minorityRows()));
        synthetic.rows() > 0 && real > 0) {
        trial.spread = spread(synthetic) / real;
    }
    if (const StepResult* const step = resampling.transportStep()) {
        trial.steps = step->transport->solver.iterations;
    } else if (fitted.metric) {
        trial.steps = fitted.metric->iterations;
    }
    trial.seconds = clock.seconds();
    return trial;
}

} // namespace ballast
