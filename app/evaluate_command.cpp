#include "app/commands.h"

#include "app/comparison.h"
#include "app/figure_output.h"
#include "core/evaluate/compare/baselines.h"
#include "core/evaluate/protocol.h"
#include "core/io/files.h"
#include "core/options/recipe_options.h"
#include "core/report/score_tables.h"
#include "core/scene/candidates.h"
#include "core/tables/data_words.h"
#include "core/tables/workspace.h"

namespace ballast {
namespace {

/// A parameter that the options set is not tuned. Each `--grid` goes to every method that has its
/// key.
void adjustGrids(const Request& request, const Scene& scene, std::vector<Candidate>& candidates) {
    for (Index i = 0; i < std::ssize(candidates); ++i) {
        // The baselines follow the method that they were added for.
        const Index panel = std::min(i, std::ssize(scene.panels) - 1);
        candidates[i].grid = usualGrid(candidates[i].recipe, gridsOf(scene.protocol),
                                       keysSetFor(request.options, panel, candidates[i].recipe));
    }
    for (const std::string& text : allOf(request.options, opt::grid)) {
        const std::string key = keyOf(text);
        bool used = false;
        for (Candidate& candidate : candidates) {
            if (std::ranges::none_of(
                    parametersOf(candidate.recipe),
                    [&](const RecipeParameter& entry) { return entry.isCalled(key); })) {
                continue;
            }
            const GridAxis axis = parseAxis(candidate.recipe, text, 7);
            if (axis.values.empty()) {
                throw InputError("--grid needs values, as in {0}=1,2,3 or {0}=1:100", key);
            }
            const auto same = std::ranges::find(candidate.grid, axis.key, &GridAxis::key);
            candidate.grid.insert(same == candidate.grid.end() ? candidate.grid.begin()
                                                               : candidate.grid.erase(same),
                                  axis);
            used = true;
        }
        if (!used) {
            throw InputError("--grid names {}, which none of the methods has", inQuotes(key));
        }
    }
}

/// The last recipe that resamples, if a verdict is asked for or no method is named.
std::optional<Recipe> judgedIn(const Request& request, const Scene& scene, bool namesMethods) {
    const auto last = std::find_if(scene.panels.rbegin(), scene.panels.rend(),
                                   [](const Panel& panel) { return resamples(panel.recipe); });
    if (last != scene.panels.rend() && (request.has(opt::verdict) || !namesMethods)) {
        return last->recipe;
    }
    return request.has(opt::verdict) ? std::optional(scene.panels.back().recipe) : std::nullopt;
}

Experiment experimentOf(const Request& request, const Scene& scene, bool namesMethods) {
    const SharedWorkspace workspace = prepare(dataToScore(scene), scene.seed);
    const std::optional<Recipe> judged = judgedIn(request, scene, namesMethods);
    std::vector<Candidate> candidates = candidatesOf(
        judged ? withBaselines(scene, *judged, workspace->working.keepsClassesApart()) : scene);
    adjustGrids(request, scene, candidates);
    const bool wasPicked = std::ranges::any_of(scene.panels, [&](const Panel& panel) {
        return panel.recipe == judged && panel.isPickedFromSweep();
    });
    return {
        asUtf8(request.data), workspace, std::move(candidates), scene.seed, {}, judged, wasPicked};
}

} // namespace

ExitCode runEvaluate(const Request& request) {
    Comparison comparison{.scores = allScores()};
    if (request.has(opt::testData) && request.allData.size() > 1) {
        throw InputError("--test-data goes with one data set; for several, give each as a scene");
    }
    std::vector<SharedWorkspace> workspaces;
    for (const std::string& data : request.allData) {
        if (std::ranges::count(request.allData, data) > 1) {
            throw InputError("{} is given twice", data);
        }
        Request one = request;
        one.data = data;
        // Here it names what --curves draws, and is no setting of the scene's figure.
        one.options.erase(opt::chart);
        Opened opened = openWithOptions(one, Space::Full);
        Scene& scene = opened.scene;
        if (comparison.experiments.empty()) {
            comparison.scene = scene;
            putNotesOnChart(request, comparison.scene);
        } else {
            // What is written is made from this data too.
            comparison.scene.figure.moreData.push_back(scene.data);
        }
        scene.protocol = comparison.scene.protocol;
        workspaces.push_back(
            comparison.experiments
                .emplace_back(experimentOf(one, scene, opened.isWhole || request.has(opt::method)))
                .workspace);
    }
    const std::vector<std::string> titles = titlesOf(workspaces);
    for (std::size_t i = 0; i < titles.size(); ++i) {
        comparison.experiments[i].title = titles[i];
        printNotes(workspaces[i]->readingNotes(), titles.size() > 1 ? titles[i] + ": " : "");
    }
    if (const Experiment& first = comparison.experiments.front(); first.judged) {
        comparison.reference =
            std::ranges::find(first.candidates, first.judged, &Candidate::recipe)->label;
    } else if (first.candidates.size() == 1 && resamples(first.candidates[0].recipe)) {
        printNotes({Note::info("--verdict adds the baselines, and says whether the method helps")});
    }
    if (request.has(opt::grid) &&
        Arguments(protocolParameters(), comparison.scene.protocol)[tuneKey] == Tuning::None) {
        throw InputError("--grid needs --tune best or --tune nested");
    }
    return runComparison(request, std::move(comparison));
}

} // namespace ballast
