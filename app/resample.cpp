#include "app/commands.h"

#include "core/io/files.h"
#include "core/io/reports.h"
#include "core/io/resampled_csv.h"

namespace ballast {

ExitCode runResample(const Request& request) {
    const std::string output = request.value("output");
    const std::string report = request.value("report");
    for (const char* const ending :
         {"xlsx", "xls", "arff", "parquet", "pdf", "svg", "png", "ballast"}) {
        if (fileExtension(output) == ending) {
            throw InputError("resample writes CSV, so its output cannot end in .{}", ending);
        }
    }
    const Scene scene = sceneOf(request, Space::Full);
    if (scene.panels.size() > 1) {
        throw InputError("resample takes one method, and there are {}; give --method once",
                         scene.panels.size());
    }
    if (request.has("report") && isSameFile(output, report)) {
        throw InputError("the data and the report need a file each");
    }
    const SharedWorkspace workspace = prepare(scene.data, scene.seed);
    for (const std::string name : {"output", "report"}) {
        if (request.has(name) && request.value(name) != "-") {
            checkOutput(request, request.value(name));
        }
    }
    printNotes(workspace->selection.notes);

    const PanelResult result =
        computePanel(workspace, scene.panels[0], scene.classifier, scene.seed);
    const CsvOptions options{request.has("provenance"), request.has("round")};
    const std::vector<std::string> csvNotes = resampledCsvNotes(result, options);
    printNotes(result.notes);
    printNotes(csvNotes);

    const auto deliver = [](const std::string& path, const std::string& text) {
        path == "-" ? printResult(text) : writeFile(path, text);
    };
    deliver(output, resampledCsv(result, options));
    if (request.has("report")) {
        std::vector<std::string> notes = workspace->selection.notes;
        notes.insert(notes.end(), csvNotes.begin(), csvNotes.end());
        deliver(report, resamplingJson(result, notes));
    }
    return result.isComplete() ? Done : Incomplete;
}

} // namespace ballast
