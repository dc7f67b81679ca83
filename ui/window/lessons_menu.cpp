#include "core/scene/lessons/course.h"
#include "ui/figure/model/qt_text.h"
#include "ui/lessons/lesson_editor.h"
#include "ui/lessons/lesson_pane.h"
#include "ui/window/exports.h"
#include "ui/window/main_window.h"
#include "ui/window/menu_commands.h"
#include "ui/window/scene_files.h"

#include <QMenuBar>

namespace ballast {
namespace {

void addChapters(QMenu* menu, Document& document) {
    std::string chapter;
    QMenu* holder = menu;
    for (const CourseLesson& one : course()) {
        if (std::exchange(chapter, one.scene.lesson.chapter) != one.scene.lesson.chapter) {
            holder = menu->addMenu(qt(split(one.number, '.')[0] + "  " + chapter));
        }
        addCommand(holder, qt(one.heading()), {}, [&document, &one] { document.visit(one.scene); });
    }
}

} // namespace

void MainWindow::addLessonsMenu() {
    QMenu* const menu = menuBar()->addMenu("&Lessons");
    addCommand(menu, "The &course", Qt::Key_F2, [this] { goTo(Place::Lessons); });
    addChapters(menu, document_);
    menu->addSeparator();
    const auto turn = [this](int direction) {
        document_.isWriting() ? editor_->turnTo(document_.scene().lesson.step + direction)
                              : lesson_->turn(direction);
    };
    QList<QAction*> needSteps{
        addCommand(menu, "&Next step", Qt::Key_PageDown, [turn] { turn(1); }),
        addCommand(menu, "&Previous step", Qt::Key_PageUp, [turn] { turn(-1); })};
    QAction* const leave =
        addCommand(menu, "&Leave the lesson", {}, [this] { files_->leaveLesson(); });
    menu->addSeparator();
    addCommand(menu, "&Keep as a step…", {"Ctrl+K"}, [this] { editor_->keepAsStep(); });
    QAction* const write =
        addSwitch(menu, "&Write or edit a lesson", {"Ctrl+Shift+N"},
                  [this](bool on) { on ? document_.setWriting(true) : editor_->finish(); });
    const auto print = [this](Solutions solutions) {
        return [this, solutions] { exportHandout(state_, *this, solutions); };
    };
    needSteps << addCommand(menu, "Save a copy with&out solutions…", {},
                            [this] { files_->saveForStudents(); })
              << addCommand(menu, "Export a &handout…", {}, print(Solutions::Hidden))
              << addCommand(menu, "Export a handout with &solutions…", {},
                            print(Solutions::Printed))
              << addCommand(menu, "Export as a we&b page…", {},
                            [this] { exportLessonPage(state_, *this); })
              << addCommand(menu, "&Mark a folder of answers…", {},
                            [this] { exportMarks(state_, *this); });
    menu->addSeparator();
    const QList<QAction*> needAnswers{
        addCommand(menu, "Save my &answers…", {}, [this] { files_->saveAnswers(); }),
        addCommand(menu, "Clea&r the answers…", {}, [this] { files_->clearAnswers(); })};
    QAction* const printAnswers =
        addCommand(menu, "&Export the saved answers as a PDF…", {}, print(Solutions::Hidden));

    const auto enable = [=, this] {
        const Lesson& lesson = document_.scene().lesson;
        std::ranges::for_each(needSteps,
                              [&](QAction* action) { action->setEnabled(lesson.current()); });
        std::ranges::for_each(
            needAnswers, [&](QAction* action) { action->setEnabled(!lesson.responses.empty()); });
        printAnswers->setEnabled(!lesson.student.empty());
        leave->setEnabled(document_.inLesson());
        write->setChecked(document_.isWriting());
    };
    connect(&document_, &Document::changed, menu, enable);
    connect(menu, &QMenu::aboutToShow, menu, enable);
    enable();
}

} // namespace ballast
