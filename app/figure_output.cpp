#include "app/figure_output.h"

#include "core/io/case_folding.h"
#include "core/io/files.h"
#include "core/scene/files/figure_json.h"
#include "ui/figure/export/export.h"
#include "ui/figure/export/page_warnings.h"

namespace ballast {

UsersTables usersTablesIn(const Request& request) {
    constexpr std::array choices{Named<UsersTables>{UsersTables::LeftOut, "no", ""},
                                 Named<UsersTables>{UsersTables::Embedded, "yes", ""}};
    return findById(choices, folded(lastOf(request.options, opt::embedData).value_or("no")),
                    "--embed-data")
        .value;
}

void warnAndWrite(const FigureContent& content, const Scene& scene, UsersTables tables,
                  const std::string& path) {
    printNotes(warningsOf(content, modelPageOf(content, scene), scene, path));
    const EmbeddedScene embedded =
        embedScene(scene, carriesScene(path) ? tables : UsersTables::LeftOut);
    printNotes(embedded.warnings);
    writeFigure(content, scene, embedded, path);
}

void putNotesOnChart(const Request& request, Scene& scene) {
    for (Annotation& note : scene.figure.notes) {
        note.onChart = note.onChart || request.has(opt::note);
    }
    // A scene's layout is that of its points.
    if (!request.has(opt::layout)) {
        scene.figure.layout = {};
    }
}

void saveStyleIfAsked(const Request& request, const Scene& scene) {
    if (request.has(opt::saveStyle)) {
        checkOutput(request, request.value(opt::saveStyle));
        writeFile(request.value(opt::saveStyle), writeStyle(scene.figure));
    }
}

} // namespace ballast
