#include "core/results/assessment.h"

#include "core/evaluate/fold.h"
#include "core/evaluate/places.h"
#include "core/pipeline/catalogue.h"
#include "core/pipeline/preview_share.h"
#include "core/results/match.h"
#include "core/results/other_samples.h"
#include "core/results/panel_result.h"
#include "core/results/rows/resemblance.h"
#include "core/tables/test_rows.h"
#include "core/tables/toys/toys.h"
#include "core/tables/toys/truth.h"

#include <set>

namespace ballast {
namespace {

constexpr Index quickFolds = 5;

/// The same toy from another seed, in the same proportions, and large enough for steady scores.
Dataset freshSample(const Workspace& workspace, Component toy) {
    const Arguments arguments(findToy(toy.id).parameters, toy.settings);
    const auto size =
        static_cast<double>(arguments[minorityCountKey] + arguments[majorityCountKey] +
                            arguments.given(middleCountKey).value_or(0));
    for (const Key<Index> key :
         {minorityCountKey, middleCountKey, majorityCountKey, outlierCountKey}) {
        if (arguments.given(key)) {
            toy.settings[key] = static_cast<double>(arguments[key]) * std::ceil(4000 / size);
        }
    }
    return sampleOfToy(workspace, toy, ~workspace.seed);
}

std::map<Score, double> bestScores(const Truth& truth, const Dataset& sample) {
    const Vector logOdds = truth.best->scores(sample.points);
    const Predictions predictions({logOdds.begin(), logOdds.end()}, sample.minorityMask(),
                                  {Calibration()});
    std::map<Score, double> best;
    for (const Score score :
         {Score::F1, Score::GMean, Score::Accuracy, Score::Mcc, Score::BalancedAccuracy}) {
        best[score] = Scorecard{predictions.confusionAbove(predictions.bestCut(score))}[score];
    }
    for (const Score score :
         {Score::Auc, Score::AveragePrecision, Score::Brier, Score::MeanProbability}) {
        best[score] = predictions.card()[score];
    }
    return best;
}

/// Of the fold's training rows, the first `realRows` are real.
void addTrial(const Workspace& workspace, const Recipe& recipe, const Fold& fold,
              const DecidedFit& fitted, Assessment& assessment,
              Index realRows = std::numeric_limits<Index>::max()) {
    const SharedPredictions predictions = fold.predict(fitted);
    if (!assessment.unseen) {
        assessment.unseen = {.recipe = recipe};
        assessment.firstFold = drawFold(workspace, fold, fitted, *predictions, realRows);
    }
    assessment.unseen->trials.push_back(trialOf(predictions));
}

void scoreOnFreshSample(const PanelResult& result, const std::stop_token& stop,
                        Assessment& assessment) {
    const Workspace& workspace = *result.workspace;
    const Fold fold(result.workspace, freshSample(workspace, *workspace.spec.toy()), {stop});
    addTrial(workspace, result.recipe, fold, result, assessment);
    assessment.basis = fmt::format("a fresh sample of {} points", fold.test().points.rows());
    assessment.places = placesOf(workspace.toView(fold.test().points));
    if (const std::optional<Truth> truth = Truth::of(workspace)) {
        assessment.best = bestScores(*truth, fold.test());
    }
}

/// A preview takes only the first fold.
void scoreByFolds(const Workspace& workspace, const PanelResult& result, Seed seed,
                  const RunOptions& options, Assessment& assessment) {
    const std::optional<Splits> splits =
        Splits::ifPossible(workspace, quickFolds, seed, result.protocol);
    if (!splits) {
        return;
    }
    assessment.basis = assessment.isPreview ? "one held-out fold, as a preview" : splits->basis();
    assessment.mayBeInflated = !workspace.leaks.empty();
    for (Index number = 0; number < (assessment.isPreview ? 1 : splits->size()); ++number) {
        Fold fold(workspace, (*splits)[number], options);
        addTrial(workspace, result.recipe, fold, fold.train(result.recipe), assessment);
        if (fold.split().testsFile) {
            const Matrix tested = workspace.test->data.subset(fold.split().test).points;
            assessment.places = placesOf(workspace.toView(workspace.toWorking(tested)));
        }
    }
}

/// The mistake that the lesson on leaks shows: the resampled rows are dealt into folds, so a test
/// point's copies and parents are among the training points.
void scoreWithLeak(const PanelResult& result, Seed seed, const std::stop_token& stop,
                   Assessment& assessment) {
    const Indices kept = result.resampling.keptRows();
    const Dataset all = result.resampling.rowsOf(result.workspace->working, kept);
    const std::optional<Splits> splits = Splits::ifPossible(all, quickFolds, seed, result.protocol);
    assessment.leaked = splits.has_value();
    for (Index number = 0; splits && number < splits->size(); ++number) {
        Fold fold(all, (*splits)[number], {stop});
        addTrial(*result.workspace, result.recipe, fold,
                 fold.train({{}, result.recipe.metric, result.recipe.classifier}), assessment,
                 std::ranges::count_if(fold.split().training, [&](Index row) {
                     return kept[row] < result.resampling.realRows;
                 }));
    }
}

std::string describeMovedColumns(const PanelResult& result, const std::stop_token& stop) {
    std::set<std::string> moved;
    for (const Resemblance& one :
         compareWithReal(*result.workspace, result.resampling, NearCopies::Skip, stop)) {
        for (const ColumnComparison& column : one.columns) {
            if (!column.finding.empty()) {
                moved.insert(column.name);
            }
        }
    }
    return moved.empty()
               ? ""
               : fmt::format("{} of {}", moved.size(),
                             counted(std::ssize(result.workspace->selection.data.schema->fields),
                                     "column"));
}

Assessment scoreOnePreviewFold(const Workspace& workspace, const PanelResult& result, Seed seed,
                               const std::stop_token& stop) {
    Assessment assessment{.isPreview = true,
                          .inPlane = workspace.isProjected() && workspace.worksInPlane()};
    try {
        scoreByFolds(workspace, result, seed,
                     asPreview({stop}, previewShare(workspace.working, PreviewOf::Scores)),
                     assessment);
    } catch (const InputError&) {
        // It stays empty, and the exact scores are still tried.
    }
    return assessment;
}

Assessment assessAnew(const SharedWorkspace& workspace, const Recipe& recipe,
                      const Settings& protocol, Seed seed, const std::stop_token& stop) {
    try {
        return assess({fitAndDecide(workspace->working, recipe, seed,
                                    {.stop = stop, .tolerance = 1e-6}, protocol),
                       workspace, recipe, false, protocol},
                      seed, stop);
    } catch (const InputError&) {
        // The plane may be within a limit that the full space is past.
        return {};
    }
}

bool isScoredByLargeFolds(const PanelResult& result) {
    return result.model && !result.leaks && !canBeSampled(*result.workspace) &&
           needsPreviews(result.workspace->working);
}

} // namespace

Assessment assess(const PanelResult& result, Seed seed, const std::stop_token& stop) {
    Assessment assessment;
    if (!result.model) {
        return assessment;
    }
    const Workspace& workspace = *result.workspace;
    assessment.match = measureMatch(workspace.working, result.resampling, stop);
    const DataSpec& spec = workspace.spec;
    if (result.leaks) {
        scoreWithLeak(result, seed, stop, assessment);
    } else if (canBeSampled(workspace) && !spec.testTable && spec.reading.grouping == Grouping()) {
        scoreOnFreshSample(result, stop, assessment);
    } else if (result.recipe.givenFile() && !spec.testTable) {
        assessment.whyUnscored =
            "given rows were made from the whole table, so only a test file can score them";
    } else {
        scoreByFolds(workspace, result, seed, {stop}, assessment);
    }
    assessment.inPlane = workspace.isProjected() && workspace.worksInPlane();
    if (assessment.inPlane) {
        assessment.basis += " in the plane";
    } else if (workspace.isProjected()) {
        assessment.movedFar = describeMovedColumns(result, stop);
    }
    return assessment;
}

bool needsScorePreview(const PanelResult& result) {
    return isScoredByLargeFolds(result) && result.seconds.total() > 0.5;
}

Assessment previewScores(const PanelResult& result, Seed seed, const std::stop_token& stop) {
    return scoreOnePreviewFold(*result.workspace, result, seed, stop);
}

bool needsFullSpacePreview(const PanelResult& result) {
    return isScoredByLargeFolds(result) && hasFullerModel(result);
}

Assessment previewInFullSpace(const PanelResult& result, Seed seed, const std::stop_token& stop) {
    return scoreOnePreviewFold(*inSpace(result.workspace, Space::Full), result, seed, stop);
}

bool hasFullerModel(const PanelResult& result) {
    return result.workspace->isProjected() && result.workspace->worksInPlane() && !result.leaks;
}

Assessment assessInFullSpace(const PanelResult& result, Seed seed, const std::stop_token& stop) {
    return assessAnew(inSpace(result.workspace, Space::Full), result.recipe, result.protocol, seed,
                      stop);
}

Recipe plainRecipeOf(const PanelResult& result) {
    return {.steps = {{samplers().front().id}},
            .classifier = withoutDecision(result.recipe.classifier)};
}

Assessment assessPlain(const PanelResult& result, Seed seed, const std::stop_token& stop) {
    return assessAnew(hasFullerModel(result) ? inSpace(result.workspace, Space::Full)
                                             : result.workspace,
                      plainRecipeOf(result), {}, seed, stop);
}

} // namespace ballast
