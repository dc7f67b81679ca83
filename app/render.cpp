#include "app/commands.h"

#include "core/evaluate/assessment.h"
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

    std::vector<Assessment> assessments(scene.panels.size());
    std::vector<PanelView> views;
    for (const Panel& panel : scene.panels) {
        const auto result = std::make_shared<const PanelResult>(
            computePanel(workspace, panel, scene.classifier, scene.seed));
        Assessment& assessment = assessments[views.size()];
        if (scene.shows(Layer::Scores)) {
            assessment = assess(*result, scene.classifier, scene.seed);
        }
        views.push_back({result, &assessment});
        if (request.has("workings") &&
            std::ranges::count(result->quantities, panel.workings, &Quantity::name) == 0) {
            std::vector<std::string> names;
            std::ranges::transform(result->quantities, std::back_inserter(names), &Quantity::name);
            printNotes({fmt::format("{} has no workings {}; it has {}", panel.method,
                                    inQuotes(panel.workings), joined(names))});
        }
    }
    const Figure figure = buildFigure(scene, *workspace, views);
    for (const FigurePanel& panel : figure.panels) {
        for (const QString& note : panel.notes) {
            printNotes({(panel.title + ": " + note).toStdString()});
        }
    }
    writeFile(output, exportFigure(figure, page, output));
    return std::ranges::all_of(views, &PanelResult::isComplete, &PanelView::result) ? Done
                                                                                    : Incomplete;
}

} // namespace ballast
