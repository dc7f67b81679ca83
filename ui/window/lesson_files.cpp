// The part of SceneFiles that starts and leaves lessons, and saves answers.
#include "ui/window/scene_files.h"

#include "core/io/files.h"
#include "core/scene/files/columns_in_use.h"
#include "core/scene/files/scene_file.h"
#include "core/scene/lessons/course.h"
#include "core/scene/lessons/steps.h"
#include "ui/controls/banner.h"
#include "ui/controls/file_dialogs.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/widgets.h"

#include <QAbstractButton>
#include <QInputDialog>
#include <QMessageBox>

namespace ballast {

void SceneFiles::startLesson() {
    const Scene saved = document_.scene();
    document_.turnTo(0);
    const auto hasIt = [&](const LessonStep& step) {
        return step.setup && saved.looksLike(*step.setup);
    };
    if (!findInCourse(saved.lesson) && !saved.looksLike(document_.scene()) &&
        std::ranges::none_of(saved.lesson.steps, hasIt)) {
        const auto show = [this, saved] {
            if (document_.scene().lesson.isWrittenLike(saved.lesson)) {
                document_.edit([&](Scene& scene) { scene.setup() = saved.setup(); });
            }
        };
        banner_.showNotice(
            "The lesson starts at its first step. The file also holds a picture that no step has.",
            {{"Show that picture", show}, {"Close", [] {}}});
    }
}

void SceneFiles::leaveLesson(const std::function<void()>& then) {
    const std::function<void()> leave = [this, then] {
        if (document_.inLesson()) {
            document_.leaveLesson();
        }
        // What the lesson had set aside may be a lesson too.
        if (then) {
            document_.inLesson() ? leaveLesson(then) : then();
        }
    };
    document_.scene().lesson.current() ? confirmOwnWork(leave) : leave();
}

bool SceneFiles::holdsNewAnswers() const {
    return document_.holdsOnlyAnswers() && document_.scene().lesson.student.empty();
}

void SceneFiles::saveAnswers(const std::function<void()>& then) {
    auto* const question = new QInputDialog(&window_);
    question->setObjectName("student");
    question->setWindowTitle("Save your answers");
    question->setLabelText("Your name, as it should stand on your answers:");
    question->setTextValue(qt(document_.scene().lesson.student));
    connect(question, &QInputDialog::textValueSelected, this, [this, then](const QString& typed) {
        const std::string name =
            typed.trimmed().isEmpty() ? "No name" : typed.simplified().toStdString();
        // A class's files must not all have one name.
        const QString ending = '-' + fitForFileName(name);
        const QString base = document_.baseName();
        askForFileToWrite(window_, "Save your answers",
                          base.endsWith(ending) ? base : base + ending,
                          {"Ballast scenes (*.ballast)"}, [this, then, name](const QString& path) {
                              document_.setStudent(name);
                              saveTo(path, [this, then, path] {
                                  then ? then()
                                       : banner_.showNotice("Your answers are in " + path +
                                                            ". That is the file to hand in.");
                              });
                          });
    });
    openOnce(question);
}

void SceneFiles::clearAnswers() {
    auto* const question =
        new QMessageBox(QMessageBox::Question, "Clear the answers",
                        "Clear every answer to this lesson? This cannot be undone.",
                        QMessageBox::Discard | QMessageBox::Cancel, &window_);
    question->button(QMessageBox::Discard)->setText("Clear");
    question->setDefaultButton(QMessageBox::Cancel);
    connect(question, &QDialog::finished, this, [this](int answer) {
        if (answer == QMessageBox::Discard && document_.scene().lesson.current()) {
            document_.turnTo(document_.scene().lesson.step, true);
            document_.setStudent({});
        }
    });
    openOnce(question);
}

void SceneFiles::saveForStudents() {
    askForFileToWrite(window_, "Save a copy without solutions", document_.baseName() + "-students",
                      {"Ballast scenes (*.ballast)"}, [this](const QString& path) {
                          std::string tables;
                          const auto content = [&] {
                              if (isSameFile(path.toStdString(), document_.path().toStdString())) {
                                  throw InputError("this is the lesson's own file, which would "
                                                   "lose its solutions; write to another");
                              }
                              const Scene copy = copyForStudents(document_.scene());
                              tables = describeUsersTables(copy);
                              return writeScene(copy);
                          };
                          if (writeAndTell(path, document_, banner_, content) && !tables.empty()) {
                              banner_.showNotice("Wrote " + path + ". It holds " + qt(tables) +
                                                 '.');
                          }
                      });
}

} // namespace ballast
