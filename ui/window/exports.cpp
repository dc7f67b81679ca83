#include "ui/window/exports.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/report/resampled_csv.h"
#include "core/results/exercises/mark_sheet.h"
#include "core/scene/lessons/steps.h"
#include "core/scene/scene_tables.h"
#include "core/tables/workspace.h"
#include "ui/controls/file_dialogs.h"
#include "ui/dialogs/rows_dialog.h"
#include "ui/figure/model/qt_text.h"
#include "ui/lessons/lesson_pages.h"
#include "ui/look/widgets.h"

#include <QFileDialog>
#include <QMessageBox>

namespace ballast {

namespace {

/// Each on a line of its own.
QString sentencesOf(const Notes& notes) {
    QString text = ".";
    std::ranges::for_each(notes, [&](const Note& note) { text += "\n⚠ " + qt(note.text); });
    return text;
}

} // namespace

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

void exportLessonPage(AppState& state, QWidget& window) {
    const auto ask = [&state, &window] {
        askForFileToWrite(
            window, "Export the lesson as a web page", state.document.baseName(),
            {"Web page (*.html)"}, [&state](const QString& path) {
                state.files.start(path, [path,
                                         scene = state.document.scene()](const Progress& progress) {
                    const WrittenPages written = lessonPageOf(scene, progress);
                    writeFile(path.toStdString(), written.pages[0].second, permissionsOf(scene));
                    return
                        [told = "Wrote " + path + sentencesOf(written.warnings)] { return told; };
                });
            });
    };
    const Notes lacks = whatAPageLacks(state.document.scene());
    if (lacks.empty()) {
        ask();
        return;
    }
    auto* const question =
        new QMessageBox(QMessageBox::Information, "What a page cannot do",
                        "A page can do only part of this lesson" + sentencesOf(lacks),
                        QMessageBox::Ok | QMessageBox::Cancel, &window);
    QObject::connect(question, &QDialog::finished, &window, [ask](int answer) {
        if (answer == QMessageBox::Ok) {
            ask();
        }
    });
    openOnce(question);
}

void exportMarks(AppState& state, QWidget& window) {
    auto* const dialog = new QFileDialog(&window, "Choose the folder of answers");
    dialog->setFileMode(QFileDialog::Directory);
    QObject::connect(
        dialog, &QFileDialog::fileSelected, &window,
        [&state, &window](const QString& folder) {
            askForFileToWrite(
                window, "Save the marks", state.document.baseName() + "-marks", {"CSV (*.csv)"},
                [&state, folder](const QString& path) {
                    state.files.start(path, [path, folder, scene = state.document.scene(),
                                             own =
                                                 state.document.path()](const Progress& progress) {
                        const MarkSheet sheet =
                            markFolder(scene, folder.toStdString(),
                                       {own.toStdString(), path.toStdString()}, progress);
                        writeFile(path.toStdString(), sheet.csv, sheet.permissions);
                        return [told = "Marked " + qt(counted(sheet.students, "student")) + " in " +
                                       path + sentencesOf(sheet.passedOver)] { return told; };
                    });
                });
        },
        Qt::QueuedConnection);
    openOnce(dialog);
}

} // namespace ballast
