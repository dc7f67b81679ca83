#include "ui/window/exports.h"

#include "core/base/errors.h"
#include "core/io/files.h"
#include "core/report/resampled_csv.h"
#include "core/scene/lessons/steps.h"
#include "core/scene/scene_tables.h"
#include "core/tables/workspace.h"
#include "ui/controls/file_dialogs.h"
#include "ui/dialogs/rows_dialog.h"
#include "ui/look/widgets.h"

namespace ballast {

void exportRows(AppState& state, QWidget& window) {
    state.resumePicture();
    auto* const dialog = new RowsDialog(state.document, state.live, &window);
    QObject::connect(dialog, &QDialog::accepted, &state, [&state, dialog] {
        const QString path = dialog->path();
        state.files.start(path, [path, rows = dialog->rows(),
                                 options = dialog->options()](const Progress& progress) {
            writeFile(path.toStdString(),
                      resampledCsv(*rows->workspace, *rows->resampling, options, progress),
                      permissionsOf({{rows->workspace->spec}}));
            return [path] { return "Wrote " + path; };
        });
    });
    openOnce(dialog);
}

void exportHandout(AppState& state, QWidget& window, Solutions solutions) {
    const auto write = [&state, solutions](const QString& path) {
        state.files.start(
            path, [path, solutions,
                   scene = withoutTrialAnswers(state.document.scene())](const Progress& progress) {
                if (fileExtension(path.toStdString()) != "pdf") {
                    throw InputError("a handout is a .pdf");
                }
                return [path, solutions, scene, pictures = picturesOfSteps(scene, progress)] {
                    writeFile(path.toStdString(),
                              handoutOf(scene.lesson, pictures, solutions).toStdString(),
                              permissionsOf(scene));
                    return "Wrote " + path;
                };
            });
    };
    askForFileToWrite(window, "Export a handout",
                      state.document.baseName() +
                          (solutions == Solutions::Printed ? "-solutions" : ""),
                      {"PDF (*.pdf)"}, write);
}

} // namespace ballast
