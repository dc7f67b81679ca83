#include "app/commands.h"

#include "app/figure_output.h"
#include "app/terminal_progress.h"
#include "core/evaluate/sweep.h"
#include "core/io/files.h"
#include "core/report/methods_text.h"
#include "core/report/results_file.h"
#include "core/scene/candidates.h"
#include "core/scene/scene_tables.h"
#include "core/tables/workspace.h"
#include "ui/charts/sweep_chart.h"
#include "ui/figure/export/export.h"

namespace ballast {
namespace {

/// A scene's axes give way to a method that lacks them. Those that were typed are checked.
void checkAxes(const Request& request, const Recipe& recipe) {
    std::set<std::string> keys;
    for (const OptionName option : {opt::across, opt::up}) {
        if (!request.has(option)) {
            continue;
        }
        const std::string key = parseAxis(recipe, request.value(option), 2).key;
        if (std::ranges::count(sweepableParameters(recipe), key, &RecipeParameter::key) == 0) {
            throw InputError("{} cannot be swept; give it with --set, in a sweep for each value",
                             key);
        }
        if (!keys.insert(key).second) {
            throw InputError("--across and --up must be two different parameters");
        }
    }
}

} // namespace

ExitCode runSweep(const Request& request) {
    Scene scene = sceneOf(request, Space::Full);
    scene.data = dataToScore(scene);
    putNotesOnChart(request, scene);
    if (scene.panels.size() > 1) {
        throw InputError("sweep takes one method, and there are {}; give --method once",
                         scene.panels.size());
    }
    const Recipe& recipe = scene.panels[0].recipe;
    checkAxes(request, recipe);
    const UsersTables tables = usersTablesIn(request);

    const std::vector<std::string> outputs = allOf(request.options, opt::output);
    for (const std::string& path : outputs) {
        checkChartFormat(path);
        checkOutput(request, path);
    }
    checkParagraph(request);
    const SharedWorkspace workspace = prepareAndTell(scene);
    printNotes(workspace->notes());

    const auto sweep =
        std::make_shared<Sweep>(workspace, recipe, scene.sweep, scene.protocol, scene.seed);
    const bool finished = runLongWork(request, sweep->fits(), std::bind_front(&Sweep::run, sweep));
    const SweepMap map = sweep->map();
    if (!finished && map.isEmpty()) {
        throw OutputError("interrupted before any cell was finished");
    }
    for (const std::string& path : outputs) {
        fileExtension(path) == "csv"
            ? writeFile(path, sweepCsv(map), permissionsOf(scene))
            : warnAndWrite({.chart = sweepChart(map, scene.sweep)}, scene, tables, path);
    }
    if (request.has(opt::paragraph)) {
        writeFile(request.value(opt::paragraph), methodsText(map, scene.seed, request.line),
                  permissionsOf(scene));
    }
    if (!finished) {
        throw OutputError("interrupted; the finished cells were written");
    }
    if (!map.isComplete()) {
        printNotes({Note::warning(
            "in the cells marked *, too few points were made, or a solver or the classifier did "
            "not converge")});
    }
    return map.isComplete() ? Done : Incomplete;
}

} // namespace ballast
