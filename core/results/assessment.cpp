#include "core/results/assessment.h"

#include "core/pipeline/preview_share.h"
#include "core/results/match.h"
#include "core/results/other_samples.h"
#include "core/results/panel_folds.h"
#include "core/results/panel_result.h"
#include "core/results/rows/resemblance.h"
#include "core/tables/test_rows.h"
#include "core/tables/toys/truth.h"

#include <set>

namespace ballast {
namespace {

std::vector<std::array<double, 2>> placesOf(const Workspace& workspace, const Matrix& points) {
    const ViewPoints view = workspace.toView(points);
    std::vector<std::array<double, 2>> places;
    for (const auto& point : view.xy.rowwise()) {
        places.push_back({point(0), point(1)});
    }
    return places;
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

void scoreByFolds(const PanelResult& result, const PanelFolds& folds, const std::stop_token& stop,
                  Assessment& assessment) {
    const Workspace& workspace = *result.workspace;
    assessment.unseen = {.recipe = result.recipe};
    assessment.basis = folds.basis();
    assessment.leaked = result.leaks;
    assessment.mayBeInflated = !result.leaks && !workspace.leaks.empty();
    for (Index number = 0; number < folds.size(); ++number) {
        Fold fold = folds.open(number, {stop});
        assessment.unseen->trials.push_back(trialOf(fold.predict(folds.train(fold))));
    }
    if (const std::optional<Dataset>& sample = folds.sample()) {
        assessment.places = placesOf(workspace, sample->points);
        if (const std::optional<Truth> truth = Truth::of(workspace)) {
            assessment.best = bestScores(*truth, *sample);
        }
    } else if (workspace.test && !result.leaks) {
        const Dataset& file = workspace.test->data;
        assessment.places =
            placesOf(workspace, workspace.toWorking(file.subset(file.scoredRows()).points));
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
    const std::optional<Splits> splits = quickSplits(workspace, seed, result.protocol);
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
    if (const PanelFolds folds(result, seed); folds.size() > 0) {
        scoreByFolds(result, folds, stop, assessment);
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
