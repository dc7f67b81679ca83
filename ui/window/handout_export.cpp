#include "ui/window/handout_export.h"

#include "core/io/files.h"
#include "core/scene/steps.h"
#include "ui/controls/banner.h"
#include "ui/controls/chart_view.h"
#include "ui/controls/file_dialogs.h"

namespace ballast {

HandoutExport::HandoutExport(const Document& document, Banner& banner, QWidget& window)
    : document_(document), banner_(banner), window_(window) {
    connect(&job_, &Job::failed, this,
            [this](const QString& message) { banner_.showError(message); });
}

void HandoutExport::askAndWrite(Solutions solutions) {
    askForFileToWrite(window_, "Export a handout",
                      document_.baseName() + (solutions == Solutions::Printed ? "-solutions" : ""),
                      {"PDF (*.pdf)"},
                      [this, solutions](const QString& path) { write(path, solutions); });
}

void HandoutExport::write(const QString& path, Solutions solutions) {
    const Scene scene = withoutTrialAnswers(document_.scene());
    banner_.follow(job_, "Drawing the handout");
    job_.start([this, scene, path, solutions](const Progress& progress) {
        return [this, lesson = scene.lesson, pictures = picturesOfSteps(scene, progress), path,
                solutions] {
            writeAndTell(path, document_, banner_, [&](const std::string& name) {
                if (fileExtension(name) != "pdf") {
                    throw InputError("a handout is a .pdf");
                }
                writeFile(name, handoutOf(lesson, pictures, solutions).toStdString());
            });
        };
    });
}

} // namespace ballast
