#include "app/commands.h"

#include "core/io/files.h"
#include "core/scene/panel_result.h"
#include "ui/figure/build_figure.h"
#include "ui/figure/export.h"

namespace ballast {
namespace {

PageOptions pageOf(const Request& request) {
    PageOptions page;
    if (request.has("width")) {
        page.width = parseLength(request.value("width"));
    }
    if (request.has("height")) {
        page.height = parseLength(request.value("height"));
    }
    if (request.has("dpi")) {
        page.dpi = std::get<double>(*parseValue(
            {.key = "--dpi", .fallback = page.dpi, .valid = {30, 2400}}, request.value("dpi")));
    }
    return page;
}

} // namespace

ExitCode runRender(const Request& request) {
    const std::string output = request.value("output");
    checkFigureFormat(output);
    const PageOptions page = pageOf(request);
    const Scene scene = sceneOf(request, Space::Plane);
    const SharedWorkspace workspace = prepare(scene.data, scene.seed);
    checkOutput(request, output);
    printNotes(workspace->selection.notes);

    std::vector<SharedResult> results;
    for (const Panel& panel : scene.panels) {
        results.push_back(std::make_shared<const PanelResult>(
            computePanel(workspace, panel, scene.classifier, scene.seed)));
    }
    const Figure figure = buildFigure(scene, *workspace, results);
    for (const FigurePanel& panel : figure.panels) {
        for (const QString& note : panel.notes) {
            printNotes({(panel.title + ": " + note).toStdString()});
        }
    }
    writeFile(output, exportFigure(figure, page, output));
    return std::ranges::all_of(results, &PanelResult::isComplete) ? Done : Incomplete;
}

} // namespace ballast
