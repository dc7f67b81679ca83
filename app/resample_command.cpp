#include "app/commands.h"

#include "app/terminal_progress.h"
#include "core/io/files.h"
#include "core/pipeline/resample.h"
#include "core/report/json_reports.h"
#include "core/report/methods_text.h"
#include "core/report/resampled_csv.h"
#include "core/results/rows/resemblance.h"
#include "core/scene/scene_tables.h"

namespace ballast {

ExitCode runResample(const Request& request) {
    const std::string output = request.value(opt::output);
    const std::string report = request.value(opt::report);
    for (const char* const ending :
         {"xlsx", "xls", "arff", "parquet", "pdf", "svg", "png", "ballast"}) {
        if (fileExtension(output) == ending) {
            throw InputError("resample writes CSV, so its output cannot end in .{}", ending);
        }
    }
    const Scene scene = sceneOf(request, Space::Full);
    if (scene.panels.size() > 1) {
        throw InputError("resample takes one method, and there are {}; give --method once, with a "
                         "+ between the steps of a chain",
                         scene.panels.size());
    }
    if (request.has(opt::report) && isSameFile(output, report)) {
        throw InputError("the data and the report need a file each");
    }
    const SharedWorkspace workspace = prepareAndTell(scene);
    for (const OptionName name : {opt::output, opt::report}) {
        if (request.has(name) && request.value(name) != "-") {
            checkOutput(request, request.value(name));
        }
    }
    checkParagraph(request);
    printNotes(workspace->notes());

    const CsvOptions options{request.has(opt::provenance)};
    const Panel& panel = scene.panels[0];
    PanelResult result;

    showingSteps([&](const ActivityListener& announce) {
        // Only the report tells of the classifier, which may take far longer than the rows.
        if (request.has(opt::report)) {
            result = computePanel(workspace, panel, scene.seed, {.onActivity = announce},
                                  scene.protocol);
        } else {
            result.resampling =
                resample(workspace->working, panel.recipe, scene.seed, {.onActivity = announce});
            result.notes = result.resampling.notes;
        }
    });
    Notes later = result.allNotes();
    append(later, resampledCsvNotes(*workspace, panel.recipe, result.resampling));
    // A toy's columns stand for nothing that a synthetic row could misstate.
    if (workspace->table->format != Table::generated) {
        append(later, notesOn(compareWithReal(*workspace, result.resampling, NearCopies::Count)));
    }
    printNotes(later);

    Notes notes = workspace->notes();
    append(notes, later);
    const std::string json = request.has(opt::report) ? resamplingJson(result, notes) : "";
    const TextSource csv = [&](const TextSink& sink) {
        writeResampledCsv(*workspace, result.resampling, options, sink);
    };
    const std::string paragraph =
        methodsText(*workspace, panel.recipe, result.resampling, request.line);
    using File = std::pair<std::string, TextSource>;
    std::vector<File> files;
    for (const File& file : {File(output, csv), File(report, sourceOf(json)),
                             File(request.value(opt::paragraph), sourceOf(paragraph))}) {
        if (file.first == "-") {
            file.second(printResult);
        } else if (!file.first.empty()) {
            files.push_back(file);
        }
    }
    showingSteps([&](const ActivityListener& announce) {
        announce("writing the rows");
        writeFiles(files, permissionsOf(scene));
    });
    return result.resampling.isComplete() ? Done : Incomplete;
}

} // namespace ballast
