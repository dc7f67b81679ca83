#include "core/results/assessment.h"

#include "core/evaluate/fold.h"
#include "core/evaluate/protocol.h"
#include "core/pipeline/preview_share.h"
#include "core/results/match.h"
#include "core/results/other_samples.h"
#include "core/results/panel_result.h"
#include "core/results/rows/resemblance.h"
#include "core/tables/toys/toys.h"
#include "core/tables/toys/truth.h"

#include <set>

namespace ballast {
namespace {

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
        best[score] = Scorecard{predictions.verdictsAbove(predictions.bestCut(score))}[score];
    }
    for (const Score score :
         {Score::Auc, Score::AveragePrecision, Score::Brier, Score::MeanProbability}) {
        best[score] = predictions.card()[score];
    }
    return best;
}

void scoreOnFreshSample(const PanelResult& result, const std::stop_token& stop,
                        Assessment& assessment) {
    const Workspace& workspace = *result.workspace;
    const Dataset sample = freshSample(workspace, *workspace.spec.toy());
    assessment.unseen = {.recipe = result.recipe,
                         .trials = {trialOf(result.predict(sample, stop))}};
    assessment.basis = fmt::format("a fresh sample of {} points", sample.points.rows());
    const ViewPoints view = workspace.toView(sample.points);
    for (const auto& point : view.xy.rowwise()) {
        assessment.places.push_back({point(0), point(1)});
    }
    if (const std::optional<Truth> truth = Truth::of(workspace)) {
        assessment.best = bestScores(*truth, sample);
    }
}

void scoreByFolds(const PanelResult& result, const Splits& splits, const std::stop_token& stop,
                  Assessment& assessment) {
    assessment.unseen = {.recipe = result.recipe};
    assessment.basis = splits.basis();
    assessment.mayBeInflated = !result.workspace->leaks.empty();
    for (Index fold = 0; fold < splits.size(); ++fold) {
        assessment.unseen->trials.push_back(
            Fold(*result.workspace, splits[fold], {stop}).run(result.recipe));
    }
}

/// The mistake that the lesson on leaks shows: the resampled rows are dealt into folds, so a test
/// point's copies and parents are among the training points.
void scoreWithLeak(const PanelResult& result, Seed seed, const std::stop_token& stop,
                   Assessment& assessment) {
    const Dataset& real = result.workspace->working;
    const Dataset all = result.resampling.rowsOf(real, result.resampling.keptRows());
    const std::optional<Splits> splits = Splits::ifPossible(all, quickFolds, seed);
    if (!splits) {
        return;
    }
    const Recipe classifierAlone{{}, result.recipe.metric, result.recipe.classifier};
    assessment.unseen = {.recipe = result.recipe};
    assessment.leaked = true;
    for (Index fold = 0; fold < splits->size(); ++fold) {
        const Split split = (*splits)[fold];
        const DecidedFit fitted = fitAndDecide(all.subset(split.training), classifierAlone, seed,
                                               {stop}, result.protocol);
        assessment.unseen->trials.push_back(trialOf(fitted.predict(all.subset(split.test), stop)));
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
    const std::optional<Splits> splits =
        Splits::ifPossible(workspace, quickFolds, seed, result.protocol);
    if (!splits) {
        return {};
    }
    Fold fold(workspace, (*splits)[0],
              asPreview({stop}, previewShare(workspace.working, PreviewOf::Scores)));
    return {.unseen = Outcome{.recipe = result.recipe, .trials = {fold.run(result.recipe)}},
            .basis = "one held-out fold, as a preview",
            .isPreview = true,
            .inPlane = workspace.isProjected() && workspace.worksInPlane(),
            .mayBeInflated = !workspace.leaks.empty()};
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
    } else if (const std::optional<Splits> splits =
                   Splits::ifPossible(workspace, quickFolds, seed, result.protocol)) {
        scoreByFolds(result, *splits, stop, assessment);
    }
    assessment.inPlane = workspace.isProjected() && workspace.worksInPlane();
    if (assessment.inPlane) {
        assessment.basis += " in the plane";
    } else if (workspace.isProjected()) {
        assessment.movedFar = describeMovedColumns(result, stop);
    }
    return assessment;
}

bool needsRoughScores(const PanelResult& result) {
    return isScoredByLargeFolds(result) && result.seconds.total() > 0.5;
}

Assessment assessRoughly(const PanelResult& result, Seed seed, const std::stop_token& stop) {
    return scoreOnePreviewFold(*result.workspace, result, seed, stop);
}

bool needsRoughFullScores(const PanelResult& result) {
    return isScoredByLargeFolds(result) && hasFullerModel(result);
}

Assessment assessRoughlyInFullSpace(const PanelResult& result, Seed seed,
                                    const std::stop_token& stop) {
    return scoreOnePreviewFold(*inSpace(result.workspace, Space::Full), result, seed, stop);
}

bool hasFullerModel(const PanelResult& result) {
    return result.workspace->isProjected() && result.workspace->worksInPlane() && !result.leaks;
}

Assessment assessInFullSpace(const PanelResult& result, Seed seed, const std::stop_token& stop) {
    const SharedWorkspace full = inSpace(result.workspace, Space::Full);
    try {
        return assess({fitAndDecide(full->working, result.recipe, seed,
                                    {.stop = stop, .tolerance = 1e-6}, result.protocol),
                       full, result.recipe, false, result.protocol},
                      seed, stop);
    } catch (const InputError&) {
        // The plane may be within a limit that the full space is past.
        return {};
    }
}

} // namespace ballast
