#include "app/figure_output.h"

#include "core/io/files.h"
#include "core/scene/files/figure_json.h"
#include "ui/figure/export/export.h"
#include "ui/figure/export/page_warnings.h"

namespace ballast {

void warnAndWrite(const FigureContent& content, const Scene& scene, const std::string& path) {
    printNotes(warningsOf(content, modelPageOf(content, scene), scene, path));
    writeFigure(content, scene, path);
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
