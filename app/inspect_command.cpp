#include "app/commands.h"

#include "core/base/lists.h"
#include "core/report/json_reports.h"

namespace ballast {
namespace {

std::string describeReading(const Workspace& workspace) {
    const Selection& selection = workspace.selection;
    std::vector<std::string> features = transformed(selection.features, &Feature::name);
    std::vector<std::string> classes;
    for (const ClassSummary& summary : selection.classes) {
        classes.push_back(fmt::format("{} ({})", summary.name, counted(summary.rows, "row")));
    }
    std::string text =
        fmt::format("format    {}\nin use    {}\nlabel     {} (column {})\nclasses   "
                    "{}\nminority  {}\nfeatures  {}\n",
                    workspace.table->format, workspace.summary(),
                    selection.columns[selection.labelColumn].name, selection.labelColumn + 1,
                    listed(classes, 30), joined(selection.classNames(true)), listed(features, 30));
    std::vector<bool> isFeature(selection.columns.size());
    for (const Feature& feature : selection.features) {
        isFeature[feature.column] = true;
    }
    for (const Named<ColumnKind>& kind : kindChoices) {
        std::vector<std::string> names;
        for (Index i = 0; i < std::ssize(selection.columns); ++i) {

            if (selection.columns[i].kind == kind.value &&
                (isFeature[i] || !makesFeatures(kind.value))) {
                names.push_back(selection.columns[i].name);
            }
        }
        text += names.empty() ? "" : fmt::format("{:<10}{}\n", kind.id, listed(names, 30));
    }
    return text;
}

} // namespace

ExitCode runInspect(const Request& request) {
    const Scene scene = sceneOf(request, Space::Full);
    const SharedWorkspace workspace = prepare(scene.data, scene.seed);
    printResult(request.has(opt::json) ? inspectionJson(*workspace) : describeReading(*workspace));
    if (!request.has(opt::json)) {
        printNotes(workspace->notes());
    }
    return Done;
}

} // namespace ballast
