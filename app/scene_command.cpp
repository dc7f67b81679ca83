#include "app/commands.h"

#include "app/figure_output.h"
#include "core/io/files.h"
#include "core/scene/files/scene_file.h"
#include "core/scene/scene_tables.h"
#include "core/tables/workspace.h"

namespace ballast {

ExitCode runScene(const Request& request) {
    const std::string output = request.value(opt::output);
    if (fileExtension(output) != "ballast") {
        throw InputError("a scene's name must end in .ballast, unlike {}", inQuotes(output));
    }
    const Scene scene = figureSceneOf(request, Space::Full);
    for (const DataSpec& data : scene.figure.moreData) {
        printNotes(prepare(data, scene.seed)->notes());
    }
    const SharedWorkspace workspace = prepare(scene.data, scene.seed);
    printNotes(workspace->notes());
    writeFile(output, writeScene(scene), permissionsOf(scene));
    saveStyleIfAsked(request, scene);
    return Done;
}

} // namespace ballast
