#include "ui/window/exports.h"

#include "core/io/files.h"
#include "core/report/resampled_csv.h"
#include "core/scene/scene_tables.h"
#include "core/scene/steps.h"
#include "ui/controls/banner.h"
#include "ui/controls/file_dialogs.h"
#include "ui/controls/widgets.h"
#include "ui/dialogs/rows_dialog.h"

namespace ballast {

Exports::Exports(const Document& document, const LiveResults& live, Banner& banner, QWidget& window)
    : document_(document), live_(live), banner_(banner), window_(window) {
    for (const Job* const job : {&rows_, &handout_}) {
        connect(job, &Job::failed, this, [this](const QString& why) { banner_.showError(why); });
    }
}

bool Exports::isBusy() const {
    return rows_.isRunning() || handout_.isRunning() ||
           std::ranges::any_of(window_.findChildren<RowsDialog*>(), &RowsDialog::isBusy);
}

void Exports::askAndWriteRows() {
    auto* const dialog = new RowsDialog(document_, live_, &window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const QString path = dialog->path();
        banner_.follow(rows_, "Writing " + path);
        rows_.start([this, path, rows = dialog->rows(),
                     options = dialog->options()](const Progress& progress) {
            writeFile(path.toStdString(),
                      resampledCsv(*rows->workspace, *rows->resampling, options, progress),
                      permissionsOf({{rows->workspace->spec}}));
            return [this, path] { banner_.showNotice("Wrote " + path); };
        });
    });
    openOnce(dialog);
}

void Exports::askAndWriteHandout(Solutions solutions) {
    askForFileToWrite(window_, "Export a handout",
                      document_.baseName() + (solutions == Solutions::Printed ? "-solutions" : ""),
                      {"PDF (*.pdf)"},
                      [this, solutions](const QString& path) { writeHandout(path, solutions); });
}

void Exports::writeHandout(const QString& path, Solutions solutions) {
    const Scene scene = withoutTrialAnswers(document_.scene());
    banner_.follow(handout_, "Drawing the handout");
    handout_.start([this, scene, path, solutions](const Progress& progress) {
        return [this, lesson = scene.lesson, pictures = picturesOfSteps(scene, progress), path,
                solutions] {
            writeAndTell(path, document_, banner_, [&] {
                if (fileExtension(path.toStdString()) != "pdf") {
                    throw InputError("a handout is a .pdf");
                }
                return handoutOf(lesson, pictures, solutions).toStdString();
            });
        };
    });
}

} // namespace ballast
