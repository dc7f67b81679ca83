#include "ui/lessons/lesson_pane.h"

#include "core/results/exercises/marking.h"
#include "core/scene/lessons/course.h"
#include "ui/figure/model/qt_text.h"
#include "ui/lessons/course_page.h"
#include "ui/lessons/exercise_view.h"
#include "ui/lessons/lesson_text.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace ballast {

LessonPane::LessonPane(AppState& state)
    : document_(state.document), foot_(new QWidget), chapter_(remarkLabel()),
      title_(lessonLabel("lesson-title")), text_(lessonLabel("lesson-text")),
      task_(lessonLabel("lesson-task", true)), summary_(lessonLabel("lesson-summary", true)),
      position_(new QLabel), back_(pushButton("Back", "Back", {}, [this] { turn(-1); })),
      next_(pushButton("Next", "Next", {}, [this] { turn(1); })),
      onward_(lessonLabel("next-lesson")),
      kept_(remarkLabel("Your unsaved work is kept. The × above brings it back.")) {
    kept_->setMinimumWidth(1);
    position_->setAlignment(Qt::AlignCenter);
    for (QPushButton* const button : {back_, next_}) {
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    onward_->setTextInteractionFlags(Qt::LinksAccessibleByMouse);
    chapter_->setObjectName("lesson-chapter");
    chapter_->setMinimumWidth(1);
    QToolButton* const leave =
        iconButton("remove", "Leave the lesson", [this] { emit leaveWanted(); });
    // Back and Next stand above the text, so that they stay under the mouse from step to step.
    top_ = widgetWith(hbox({{chapter_, 1}, leave}, noMargins));
    setLayout(vbox({top_, hbox({{back_, 3}, {position_, 2}, {next_, 3}}), title_, text_, task_,
                    new ExerciseView(state)},
                   {16, 6, 16, 2}, 5));
    foot_->setLayout(vbox({summary_, onward_, kept_, makeButtons()}, {16, 2, 16, 4}, 5));

    connect(
        onward_, &QLabel::linkActivated, this, [this] { turn(1); }, Qt::QueuedConnection);
    connect(&document_, &Document::changed, this, &LessonPane::refresh);
    refresh();
}

bool LessonPane::event(QEvent* event) {
    if (event->type() == QEvent::ApplicationFontChange) {
        shown_.clear();
        refresh();
    }
    return QWidget::event(event);
}

QLayout* LessonPane::makeButtons() {
    QHBoxLayout* const row = hbox({}, noMargins, 2);
    const auto addButton = [&](const QString& name, const QString& tip, const OnClick& action) {
        QToolButton* const button = toolButton(QString(name).remove(u'…'), name, tip, action);
        button->setAutoRaise(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(button, static_cast<int>(name.size()));
        return button;
    };
    again_ = addButton("Reset step", "Sets the window up again as this step has it",
                       [this] { document_.turnTo(document_.scene().lesson.step, true); });
    allControls_ = addButton("All controls", "Shows every control, until the next step", [this] {
        document_.edit([](Scene& scene) { scene.lesson.controls.reset(); });
    });
    handIn_ = addButton("Save answers…", "Saves your answers under your name, to hand in",
                        [this] { emit handInWanted(); });
    handIn_->setAutoRaise(false);
    return row;
}

void LessonPane::turn(int direction) {
    const Lesson& lesson = document_.scene().lesson;
    const Index step = lesson.step + direction;
    if (step >= 0 && step < std::ssize(lesson.steps)) {
        document_.turnTo(step);
    } else if (const CourseLesson* const next = neighbourOf(lesson, direction)) {
        document_.visit(next->scene);
        if (direction < 0) {
            document_.turnTo(std::ssize(next->scene.lesson.steps) - 1);
        }
    }
}

void LessonPane::showWords(const Lesson& lesson) {
    const LessonStep& step = *lesson.current();
    const std::vector words{step.text, step.task, lesson.summary,
                            std::string(step.isMarkdown ? "*" : "")};
    if (std::exchange(shown_, words) != words) {
        text_->setText(lessonHtml(step.text, step.isMarkdown));
        task_->setText(lessonHtml("Try", step.task, step.isMarkdown));
        summary_->setText(lessonHtml("What you learned", lesson.summary));
    }
    text_->setVisible(!step.text.empty());
    // In front of a class, the lecturer says the rest.
    const bool presenting = appearance().presentingOn.has_value();
    task_->setVisible(!step.task.empty() && !presenting);
    for (QWidget* const part : std::initializer_list<QWidget*>{top_, title_}) {
        part->setVisible(!presenting);
    }
}

void LessonPane::refresh() {
    const Lesson& lesson = document_.scene().lesson;
    const bool taken = lesson.current() && !document_.isWriting();
    // Neither may be shown before it has a parent, or it would be a window of its own.
    setVisible(taken && parent());
    foot_->setVisible(taken && foot_->parent() && !appearance().presentingOn);
    if (!lesson.current()) {
        return;
    }
    const CourseLesson* const own = findInCourse(lesson);
    const CourseLesson* const next = neighbourOf(lesson, 1);
    const bool isLast = lesson.step + 1 == std::ssize(lesson.steps);
    const std::string progress = describeProgress(lesson);
    if (own) {
        chapter_->setText(own->number.empty() ? "Tour"
                                              : qt("Chapter " + split(own->number, '.')[0] + ": " +
                                                   lesson.chapter));
    } else {
        chapter_->setText(qt((lesson.student.empty() ? "Lesson" : lesson.student) +
                             (progress.empty() ? "" : ": " + progress)));
    }
    title_->setText("<b>" + qt(own ? own->heading() : lesson.title).toHtmlEscaped() + "</b>");
    showWords(lesson);
    const bool finished =
        isLast && isDone(lesson.current()->exercise, lesson.responseAt(lesson.step));
    if (finished && own) {
        markFinished(*own);
    }
    // It could give the answer away.
    summary_->setVisible(finished && !lesson.summary.empty());
    kept_->setVisible(document_.holdsWorkSetAside());
    onward_->setVisible(isLast && next);
    onward_->setText(next ? "Next: <a href='next'>" + qt(next->heading()).toHtmlEscaped() + "</a>"
                          : QString());
    position_->setText(QString("%1 of %2").arg(lesson.step + 1).arg(lesson.steps.size()));
    back_->setEnabled(lesson.step > 0 || neighbourOf(lesson, -1));
    next_->setEnabled(!isLast || next);
    next_->setText(isLast && next ? "Next lesson" : "Next");
    again_->setVisible(lesson.current()->setup.has_value());
    allControls_->setVisible(lesson.controls.has_value());
    handIn_->setVisible(!own && !progress.empty());
}

} // namespace ballast
