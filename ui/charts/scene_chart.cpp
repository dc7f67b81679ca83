#include "ui/charts/scene_chart.h"

#include "core/base/lists.h"
#include "core/evaluate/compare/baselines.h"
#include "core/evaluate/sweep.h"
#include "core/results/assessment.h"
#include "core/results/panel_result.h"
#include "core/results/rows/written_rows.h"
#include "core/scene/candidates.h"
#include "ui/charts/column_chart.h"
#include "ui/charts/plan_chart.h"
#include "ui/charts/score_charts.h"
#include "ui/charts/solver_chart.h"
#include "ui/charts/sweep_chart.h"
#include "ui/charts/verdict_chart.h"
#include "ui/figure/model/qt_text.h"

namespace ballast {
namespace {

Chart chartOfFolds(const ChartSource& source, Scene scene, const Progress& progress) {
    if (source.panel) {
        scene.panels = {scene.panels[*source.panel]};
    }
    return foldsChart(source.kind, crossValidate(scene, progress));
}

Chart chartOfUnseen(const ChartSource& source, const Scene& scene,
                    const std::vector<SharedResult>& results, const std::stop_token& stop) {
    const std::vector<Candidate> named = candidatesOf(scene);
    std::vector<Outcome> outcomes;
    std::string basis = "On LEAKED points.";
    for (Index panel = 0; panel < std::ssize(results); ++panel) {
        const Assessment assessment = panel == source.panel.value_or(panel)
                                          ? assess(*results[panel], scene.seed, stop)
                                          : Assessment();
        if (assessment.unseen) {
            outcomes.push_back(assessment.unseen->at(scene.panels[panel].threshold()));
            outcomes.back().label = named[panel].label + (assessment.leaked ? ", LEAKED" : "");
        }
        if (assessment.unseen && !assessment.leaked) {
            basis = fmt::format("On {}{}.", assessment.basis,
                                assessment.mayBeInflated ? ", which may leak" : "");
        }
    }
    if (outcomes.empty()) {
        throw InputError("there are too few points to hold any out for a chart of scores");
    }
    Chart chart = scoreChart(source.kind, outcomes, qt(basis));
    chart.caveats = results[0]->workspace->leaks.empty() ? "" : "Scores may be inflated by a leak.";
    return chart;
}

Chart chartOfColumn(const ChartSource& source, const WrittenRows& rows) {
    if (rows.resemblance.empty()) {
        throw InputError("{}", rows.error.empty() ? "there are no columns to compare" : rows.error);
    }
    // The first, unless one is named.
    const auto chosen = [](const auto& all, const std::string& name, auto nameOf,
                           const char* what) {
        const std::vector<std::string> names = transformed(all, nameOf);
        const auto found = name.empty() ? names.begin() : std::ranges::find(names, name);
        if (found == names.end()) {
            throw InputError("the chart has no {} {}; choose from {}", what, inQuotes(name),
                             listed(names, 20));
        }
        return all[found - names.begin()];
    };
    const Resemblance whole =
        chosen(rows.resemblance, source.className, &Resemblance::className, "class");
    return columnChart(chosen(whole.columns, source.column, &ColumnComparison::name, "column"),
                       whole);
}

Chart chartOfResult(const ChartSource& source, const Scene& scene, const SharedResult& result,
                    const std::stop_token& stop) {
    if (source.kind == ChartKind::Features) {
        return chartOfColumn(source,
                             writtenRowsOf(result, dataToScore(scene).space, scene.seed, stop));
    }
    if (source.kind == ChartKind::Plan && result->resampling.transportStep()) {
        return PlanChart(result).chart({});
    }
    const SolverTrace trace =
        source.kind == ChartKind::Solver ? traceSolver(*result, scene.seed, stop) : SolverTrace();
    if (trace.empty()) {
        throw InputError("{} has no {} to draw; --chart-of chooses the panel",
                         nameOf(result->recipe),
                         source.kind == ChartKind::Plan ? "transport plan" : "solver");
    }
    return solverChart(trace, std::ssize(trace) - 1);
}

/// Of the first method that resamples, unless one is named.
Chart chartOfVerdict(const ChartSource& source, const Scene& scene, const Progress& progress) {
    const auto first = std::ranges::find_if(scene.panels.begin(), scene.panels.end() - 1, resamples,
                                            &Panel::recipe);
    const std::shared_ptr<Evaluation> evaluation = verdictEvaluation(
        scene, source.panel.value_or(first - scene.panels.begin()), progress.stop);
    evaluation->run(progress);
    return verdictChart(evaluation->results());
}

} // namespace

EvaluationResults crossValidate(const Scene& scene, const Progress& progress) {
    Evaluation evaluation({{"scene", prepare(dataToScore(scene), scene.seed, {progress.stop}),
                            candidatesOf(scene), scene.seed}},
                          scene.protocol);
    evaluation.run(progress);
    return evaluation.results();
}

bool isOfResults(const ChartSource& source) {
    return source.kind != ChartKind::None && source.kind != ChartKind::Sweep &&
           source.kind != ChartKind::Verdict && !(source.isOfScores() && source.onFolds);
}

Chart chartOf(const ChartSource& source, const Scene& scene,
              const std::vector<SharedResult>& results, const Progress& progress) {
    const Index panel = source.panel.value_or(0);
    if (source.kind == ChartKind::None) {
        return {};
    }
    if (panel >= std::ssize(scene.panels)) {
        throw InputError("the chart is of panel {}, and the scene has {}", panel + 1,
                         counted(std::ssize(scene.panels), "method"));
    }
    if (source.isOfScores()) {
        return source.onFolds ? chartOfFolds(source, scene, progress)
                              : chartOfUnseen(source, scene, results, progress.stop);
    }
    if (source.kind == ChartKind::Verdict) {
        return chartOfVerdict(source, scene, progress);
    }
    if (source.kind != ChartKind::Sweep) {
        return chartOfResult(source, scene, results[panel], progress.stop);
    }
    Sweep sweep(prepare(dataToScore(scene), scene.seed, {progress.stop}),
                scene.panels[panel].recipe, scene.sweep, scene.protocol, scene.seed, progress.stop);
    sweep.run(progress);
    return sweepChart(sweep.map(), scene.sweep);
}

} // namespace ballast
