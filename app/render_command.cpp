#include "app/commands.h"

#include "app/figure_output.h"
#include "app/terminal_progress.h"
#include "app/web_output.h"
#include "core/io/files.h"
#include "core/results/panel_result.h"
#include "core/results/point_story.h"
#include "core/results/stages.h"
#include "ui/figure/export/export.h"
#include "ui/figure/export/paper_caption.h"

namespace ballast {
namespace {

std::string outputOf(const Request& request) {
    std::string output = request.value(opt::output);
    checkFigureFormat(output);
    if (request.options.count(opt::output) > 1) {
        printNotes({Note::warning("render writes one file, so only the last -o counts")});
    }
    if (request.has(opt::animate) && !namesAnimation(output)) {
        if (fileExtension(output) != "png") {
            throw InputError("an animation is a .gif, an .mp4, or .png frames");
        }
        output.insert(output.rfind('.'), "-###");
    }
    return output;
}

/// Two frames tell the size, before all the others are worked out.
void checkAnimation(Scene scene, const SharedWorkspace& workspace) {
    const Index frames = scene.figure.arguments()[framesKey];
    const bool mayBeLarge =
        scene.figure.values.contains(framesKey) || scene.figure.values.contains(dpiKey);
    if (mayBeLarge && scene.figure.animate != motion::solver) {
        scene.figure.values[framesKey] = 2.0;
        checkAnimatedPixels(pageOf(contentOf(scene, true, {workspace}), scene), frames);
    }
}

void noteAbsentOverlay(const PanelResult& result, const std::string& wanted) {
    std::vector<std::string> names;
    std::ranges::transform(result.quantities, std::back_inserter(names), &Quantity::name);
    if (!wanted.empty() && std::ranges::count(names, wanted) == 0) {
        printNotes({Note::warning("{} has no overlay {}; it has {}", result.recipe.method(),
                                  inQuotes(wanted), joined(names))});
    }
}

void noteAbsentPoint(const Scene& scene, const std::vector<SharedResult>& results) {
    const std::optional<PanelPoint>& wanted = scene.selected;
    if (wanted && (wanted->panel >= std::ssize(results) ||
                   !hasPoint(*results[wanted->panel], wanted->point))) {
        printNotes({Note::warning("there is no point {} to explain", formatPanelPoint(*wanted))});
    }
}

/// Each further data set's notes, and those on overlays. Returns whether every result is complete.
bool tellOfResults(const FigureContent& content) {
    bool complete = true;
    std::set<Index> told{0};
    if (!content.grid.places.empty()) {
        noteAbsentPoint(content.grid.scenes[0], content.parts[0].results);
    }
    for (const FigureGrid::Place& place : content.grid.places) {
        const PanelResult& result = content.resultAt(place);
        if (told.insert(place.data).second) {
            printNotes(result.workspace->notes(), result.workspace->table->name + ": ");
        }
        if (place.scene == 0) {
            if (const std::optional<MethodStage> stage = content.grid.scenes[0].stage;
                stage && result.model && !hasStage(result, *stage)) {
                printNotes({Note::warning("{} has only stages 1, 4 and 5, so the first is drawn",
                                          nameOf(result.recipe))});
            }
            noteAbsentOverlay(result, content.grid.scenes[0].panels[place.panel].overlay);
        }
        complete = complete && result.resampling.isComplete();
    }
    return complete;
}

} // namespace

ExitCode runRender(const Request& request) {
    if (fileExtension(request.value(opt::output)) == "html") {
        return renderWebPage(request);
    }
    if (request.has(opt::slider)) {
        throw InputError("--slider is for an .html page; --animate moves one in a film");
    }
    const std::string output = outputOf(request);
    const UsersTables tables = usersTablesIn(request);
    Scene scene = figureSceneOf(request, Space::Plane);
    if (!scene.figure.arguments()[pointsKey] &&
        scene.figure.arguments()[chartKey] != ChartKind::None) {
        for (Annotation& note : scene.figure.notes) {
            note.onChart = note.onChart || request.has(opt::note);
        }
    }
    const SharedWorkspace workspace = prepareAndTell(scene);
    checkOutput(request, output);
    printNotes(workspace->notes());
    if (namesAnimation(output)) {
        checkAnimation(scene, workspace);
    }

    FigureContent content;
    showingSteps([&](const ActivityListener& announce) {
        content = contentOf(scene, namesAnimation(output), {workspace}, {.onActivity = announce});
    });
    const bool complete = tellOfResults(content);
    warnAndWrite(content, scene, tables, output);
    saveStyleIfAsked(request, scene);
    if (request.has(opt::caption)) {
        printResult(captionOf(content, modelPageOf(content, scene), scene).toStdString() + '\n');
    }
    return complete ? Done : Incomplete;
}

} // namespace ballast
