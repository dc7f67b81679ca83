#include "app/comparison.h"

#include "app/figure_output.h"
#include "app/terminal_progress.h"
#include "core/io/files.h"
#include "core/pipeline/catalogue.h"
#include "core/report/methods_text.h"
#include "core/report/remarks.h"
#include "core/report/results_file.h"
#include "core/scene/scene_tables.h"
#include "core/tables/workspace.h"
#include "ui/charts/rank_chart.h"
#include "ui/charts/score_charts.h"
#include "ui/figure/export/export.h"
#include "ui/figure/model/qt_text.h"

namespace ballast {
namespace {

/// `--against` is a method's position from 1, its id or its label.
std::string referenceOf(const std::string& wanted, const std::vector<Experiment>& experiments) {
    std::vector<std::string> labels;
    for (const Experiment& experiment : experiments) {
        for (const Candidate& candidate : experiment.candidates) {
            if (std::ranges::count(labels, candidate.label) == 0) {
                labels.push_back(candidate.label);
            }
            if (wanted == candidate.label || wanted == candidate.recipe.method() ||
                wanted == std::to_string(labels.size())) {
                return candidate.label;
            }
        }
    }
    throw InputError("--against must name one of the methods by id, position or label ({}), not {}",
                     joined(labels), inQuotes(wanted));
}

bool drawsRanks(const Request& request) {
    return request.value(opt::chart) == "ranks";
}

ChartKind chartOf(const Request& request) {
    if (request.value(opt::chart) == idOf(chartChoices, ChartKind::Verdict)) {
        return ChartKind::Verdict;
    }
    const auto ofScores =
        std::span(chartChoices).subspan(1, static_cast<std::size_t>(ChartKind::Matrices));
    return request.has(opt::chart) && !drawsRanks(request)
               ? findById(ofScores, request.value(opt::chart), "--chart").value
               : ChartKind::Curves;
}

void checkChart(const Request& request, const std::vector<Candidate>& candidates) {
    if (request.has(opt::chart) && !request.has(opt::curves)) {
        throw InputError("--chart needs --curves FILE to draw in");
    }
    if (chartOf(request) == ChartKind::Calibration &&
        std::ranges::none_of(candidates, [](const Candidate& candidate) {
            return givesProbabilities(candidate.recipe.classifier);
        })) {
        checkScoreExists(Score::Brier, candidates.front().recipe);
    }
}

void checkPredictions(const Request& request) {
    const std::string path = request.value(opt::predictions);
    checkOutput(request, path);
    for (const char* const ending : {"json", "md", "tex", "xlsx"}) {
        if (fileExtension(path) == ending) {
            throw InputError("--predictions writes CSV, so its file cannot end in .{}", ending);
        }
    }
    std::vector<std::string> others = allOf(request.options, opt::output);
    others.push_back(request.value(opt::curves));
    if (std::ranges::any_of(others,
                            [&](const std::string& other) { return isSameFile(path, other); })) {
        throw InputError("the predictions need a file of their own");
    }
}

bool canBeRanked(const std::vector<Experiment>& experiments) {
    std::set<std::string> names;
    std::set<std::string> labels;
    std::size_t results = 0;
    for (const Experiment& experiment : experiments) {
        names.insert(experiment.name);
        results += experiment.candidates.size();
        for (const Candidate& candidate : experiment.candidates) {
            labels.insert(candidate.label);
        }
    }
    return names.size() > 1 && labels.size() > 1 && results == names.size() * labels.size();
}

void checkOutputs(const Request& request, const Comparison& comparison) {
    checkChart(request, comparison.experiments.front().candidates);
    const bool needsThreshold =
        chartOf(request) == ChartKind::Calibration || chartOf(request) == ChartKind::Threshold;
    if (needsThreshold && comparison.experiments.front().workspace->working.keepsClassesApart()) {
        throw InputError("this chart needs two classes; name a minority (--minority)");
    }
    for (const Score score : comparison.scene.figure.table.scores) {
        const std::vector<Candidate>& candidates = comparison.experiments.front().candidates;
        if (std::ranges::none_of(candidates, [](const Candidate& one) {
                return givesProbabilities(one.recipe.classifier);
            })) {
            checkScoreExists(score, candidates.front().recipe);
        }
    }
    if (chartOf(request) == ChartKind::Verdict && !comparison.experiments.front().judged) {
        throw InputError("--chart verdict needs --verdict, or no --method");
    }
    if (request.has(opt::predictions)) {
        checkPredictions(request);
    }
    for (const std::string& path : allOf(request.options, opt::output)) {
        tableFormatOf(path);
        checkOutput(request, path);
    }
    if (request.has(opt::curves)) {
        const std::vector<Experiment>& experiments = comparison.experiments;
        if (!drawsRanks(request) && experiments.size() > 1) {
            throw InputError("--curves draws one data set, or with --chart ranks several; the JSON "
                             "holds the curves of all");
        }
        if (drawsRanks(request) && !canBeRanked(experiments)) {
            throw InputError("--chart ranks needs two data sets or more, with the same two methods "
                             "or more on each");
        }
        checkChartFormat(request.value(opt::curves));
        checkOutput(request, request.value(opt::curves));
    }
}

} // namespace

ExitCode runComparison(const Request& request, Comparison comparison) {
    const TableFormat format =
        request.has(opt::json)
            ? TableFormat::Json
            : findById(tableFormats, lastOf(request.options, opt::format).value_or("txt"),
                       "--format")
                  .value;
    if (request.has(opt::against)) {
        comparison.reference = referenceOf(request.value(opt::against), comparison.experiments);
    }
    checkOutputs(request, comparison);
    checkParagraph(request);
    const UsersTables tables = usersTablesIn(request);

    const Permissions permissions = permissionsOf(comparison.scene);
    const auto evaluation =
        std::make_shared<Evaluation>(std::move(comparison.experiments), comparison.scene.protocol);
    const bool finished =
        runLongWork(request, evaluation->fits(), std::bind_front(&Evaluation::run, evaluation));
    EvaluationResults results = evaluation->results();
    results.reference = comparison.reference;
    if (results.outcomes.empty()) {
        throw OutputError("interrupted before any test part was finished");
    }
    printNotes(notesOn(results));
    if (format == TableFormat::Csv) {
        for (const std::string& answer : verdictsOn(results)) {
            printNotes({Note::info("{}", answer)});
        }
    }
    const auto tableAs = [&](TableFormat wanted) {
        printNotes(warningsOnTable(results, comparison.scores, wanted, comparison.scene.figure));
        return writeResults(results, comparison.scores, wanted, comparison.scene.figure);
    };
    printResult(tableAs(format));
    for (const std::string& path : allOf(request.options, opt::output)) {
        writeFile(path, tableAs(tableFormatOf(path)), permissions);
    }
    if (request.has(opt::paragraph)) {
        writeFile(request.value(opt::paragraph), methodsText(results, request.line), permissions);
    }
    if (request.has(opt::predictions)) {
        writeFile(request.value(opt::predictions), predictionsCsv(results), permissions);
    }
    if (request.has(opt::curves)) {
        warnAndWrite({.chart = drawsRanks(request) ? rankChart(results)
                                                   : foldsChart(chartOf(request), results)},
                     comparison.scene, tables, request.value(opt::curves));
    }
    if (!finished) {
        throw OutputError(fmt::format("interrupted; the results cover {} of {} test parts",
                                      results.splitsDone, results.splitsInAll));
    }
    return std::ranges::all_of(results.outcomes, &Outcome::isComplete) ? Done : Incomplete;
}

} // namespace ballast
