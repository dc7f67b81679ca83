#include "core/evaluate/fold.h"

#include "core/base/stopwatch.h"
#include "core/pipeline/catalogue.h"
#include "core/tables/given_tables.h"
#include "core/tables/test_rows.h"
#include "core/tables/workspace.h"

#include <algorithm>

namespace ballast {

Fold::Fold(const Workspace& whole, const Split& split, RunOptions options)
    : split_(split), workspace_(refitted(whole, split.training,
                                         split.testsFile ? wholeTable : split.part, options.stop)),
      training_(workspace_, &workspace_->working),
      test_(split.testsFile ? whole.test->data.subset(split.test)
                            : whole.selection.partFilledFrom(split.test, split.training)),
      options_(std::move(options)) {
    test_ = test_.mapped(workspace_->toWorking(test_.points));
    options_.memo = &memo_;
    options_.models = options_.models ? options_.models : &models_;
}

Fold::Fold(const Dataset& data, const Split& split, RunOptions options)
    : split_(split), training_(std::make_shared<const Dataset>(data.subset(split.training))),
      test_(data.subset(split.test)), options_(std::move(options)) {}

Fold::Fold(const SharedWorkspace& whole, Dataset sample, RunOptions options)
    : training_(whole, &whole->working), test_(std::move(sample)), options_(std::move(options)) {}

// Two copies of the rows, the new points with their prior, and two copies of all for training.
double Fold::weightOf(const Workspace& whole) {
    const Matrix& points = whole.selection.data.points;
    return 12 * static_cast<double>(points.rows() * (points.cols() + 4));
}

DecidedFit Fold::train(const Recipe& recipe) {
    RunOptions options = options_;
    // A score cannot tell a marginal error of 1e-6 from none.
    options.tolerance = std::max(options.tolerance, 1e-6);
    return fitAndDecide(*training_, recipe, split_.seed, options, split_.protocol);
}

SharedPredictions Fold::predict(const DecidedFit& fitted) const {
    return fitted.predict(test_, options_.stop, split_.test);
}

std::vector<Scorecard> Fold::jackknife(const Predictions& predictions) const {
    constexpr Index blocks = 20;
    Dataset rows = test_.mapped(Matrix(test_.points.rows(), 0));
    rows.origins.times.clear();
    std::vector<Scorecard> cards;
    if (const std::optional<Splits> splits = Splits::ifPossible(rows, blocks, split_.seed)) {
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
    Trial trial = trialOf(predict(fitted));
    trial.complete = resampling.isComplete();
    trial.trained = fitted.model->converged;
    trial.guideWasFlat = resampling.hadFlatGuide();
    trial.trainingRows = training_->points.rows();
    trial.notes = fitted.allNotes();
    trial.modelWasFlat = fitted.flatScore.has_value();
    if (trial.modelWasFlat) {
        trial.notes.push_back(
            Note::warning("{} is flat: it scores all points alike, so its AUC is 0.5",
                          wordsFor(recipe.classifier).subject));
    }
    const Dataset& data = *training_;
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
