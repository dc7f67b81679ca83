// The part of SceneFiles that saves, and asks before work is discarded.
#include "ui/window/scene_files.h"

#include "core/io/files.h"
#include "core/scene/files/scene_file.h"
#include "core/scene/lessons/steps.h"
#include "core/scene/scene_tables.h"
#include "ui/controls/banner.h"
#include "ui/controls/file_dialogs.h"
#include "ui/look/widgets.h"

#include <QFileInfo>
#include <QMessageBox>

namespace ballast {
namespace {

/// A file that has gone has nothing to lose.
bool hasChanged(const std::string& path, std::size_t hash) {
    try {
        return fileExists(path) && std::hash<std::string>()(readFile(path)) != hash;
    } catch (const InputError&) {
        return true;
    }
}

} // namespace

void SceneFiles::confirmDiscard(const std::function<void()>& then) {
    confirmOwnWork([this, then] {
        if (document_.holdsWorkSetAside()) {
            document_.leaveLesson();
            confirmDiscard(then);
        } else {
            then();
        }
    });
}

void SceneFiles::confirmOwnWork(const std::function<void()>& then) {
    // Text that is still being written in a dialog is unsaved work too.
    for (QDialog* const dialog : window_.findChildren<QDialog*>()) {
        if (dialog->isVisible() && dialog->isWindowModified()) {
            dialog->accept();
        }
    }
    if (!document_.holdsOwnWork()) {
        then();
        return;
    }
    auto* const question = new QMessageBox(
        QMessageBox::Question, "Unsaved changes",
        document_.holdsOnlyAnswers() ? "Save your answers?" : "Save the changes to this scene?",
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setDefaultButton(QMessageBox::Save);
    connect(question, &QDialog::finished, this, [this, then](int answer) {
        if (answer == QMessageBox::Save) {
            save(then);
        } else if (answer == QMessageBox::Discard) {
            then();
        }
    });
    question->open();
}

void SceneFiles::save(const std::function<void()>& then) {
    if (isSaving()) {
        // Until that one has ended, the file may differ from what this window knows of it.
        connect(
            &saving_, &Job::finished, this, [this, then] { save(then); }, Qt::SingleShotConnection);
    } else if (document_.path().isEmpty() || holdsNewAnswers()) {
        saveAs(then);
    } else {
        saveOver(document_.path(), then);
    }
}

void SceneFiles::saveOver(const QString& path, const std::function<void()>& then) {
    if (!hashes_.contains(path) || !hasChanged(path.toStdString(), hashes_.at(path))) {
        saveTo(path, then);
        return;
    }
    auto* const question = new QMessageBox(
        QMessageBox::Warning, "The file has changed",
        QFileInfo(path).fileName() + " has changed on disk since this window opened or saved it. "
                                     "Replacing it loses those changes.",
        QMessageBox::Save | QMessageBox::Apply | QMessageBox::Cancel, &window_);
    question->setTextFormat(Qt::PlainText);
    question->button(QMessageBox::Save)->setText("Save as…");
    question->button(QMessageBox::Apply)->setText("Replace");
    question->setDefaultButton(QMessageBox::Save);
    connect(question, &QDialog::finished, this, [this, path, then](int answer) {
        if (answer == QMessageBox::Save) {
            saveAs(then);
        } else if (answer == QMessageBox::Apply) {
            saveTo(path, then);
        }
    });
    openOnce(question);
}

void SceneFiles::saveAs(const std::function<void()>& then) {
    if (holdsNewAnswers()) {
        saveAnswers(then);
        return;
    }
    askForFileToWrite(window_, document_.inLesson() ? "Save the lesson" : "Save the scene",
                      document_.baseName(), {"Ballast scenes (*.ballast)"},
                      [this, then](const QString& path) { saveTo(path, then); });
}

void SceneFiles::saveTo(const QString& path, const std::function<void()>& then) {
    const Scene scene = withoutTrialAnswers(document_.scene());
    banner_.follow(saving_, "Saving " + QFileInfo(path).fileName());
    saving_.start([this, scene, path, then](const Progress& progress) {
        const std::string text = writeScene(scene);
        progress.report(1, 2);
        writeFile(path.toStdString(), text, permissionsOf(scene));
        return [this, scene, path, then, hash = std::hash<std::string>()(text)] {
            hashes_[path] = hash;
            // Other data may have been opened meanwhile, and it does not belong to this file.
            const Scene& now = document_.scene();
            if (scene.lesson.current()
                    ? now.lesson.isWrittenLike(scene.lesson)
                    : now.data.source == scene.data.source && !now.lesson.current()) {
                document_.markSaved(scene, path);
            }
            remember(path);
            if (then) {
                then();
            }
        };
    });
}

} // namespace ballast
