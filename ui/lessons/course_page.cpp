#include "ui/lessons/course_page.h"

#include "core/base/text.h"
#include "core/scene/lessons/course.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/theme.h"
#include "ui/look/visibility.h"
#include "ui/look/widgets.h"
#include "ui/state/document.h"

#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QScrollArea>
#include <QSettings>

#include <span>

namespace ballast {
namespace {

QStringList finishedLessons() {
    return QSettings().value("finished-lessons").toStringList();
}

bool isFinished(const CourseLesson& lesson) {
    return finishedLessons().contains(qt(lesson.scene.lesson.title));
}

const CourseLesson& nextLesson() {
    return *std::find_if_not(course().begin(), course().end() - 1, isFinished);
}

class CoursePage : public QWidget {
public:
    explicit CoursePage(Document& document) : document_(document) {
        setObjectName("course");
        progress_->setRange(0, static_cast<int>(course().size()));
        progress_->setFormat("%v of %m finished");
        progress_->setFixedWidth(em(16));
        QLabel* const promise =
            plainLabel("Each takes a few minutes. Leaving one brings back what you had open.");
        promise->setForegroundRole(QPalette::PlaceholderText);
        QToolButton* const tour = lessonButton(course().front());
        setLayout(
            vbox({withFont(new QLabel("Lessons"), 1.7, true), promise,
                  hbox({next_, progress_, spacer}, {0, 6, 0, 6}, 16), tour, makeChapters(), spacer},
                 {32, 20, 32, 12}, 6));
        followVisibility(*this, [this](bool /*shown*/) { refresh(); });
    }

private:
    QToolButton* lessonButton(const CourseLesson& lesson) {
        return buttons_.emplace_back(
            flatButton("lesson-" + qt(lesson.number), {}, {},
                       [this, &lesson] { document_.visit(lesson.scene); }));
    }

    QLayout* makeChapters() {
        auto* const grid = new QGridLayout;
        grid->setSpacing(em(2));
        grid->setColumnStretch(3, 1);
        QVBoxLayout* column = nullptr;
        std::string chapter;
        for (const CourseLesson& one : std::span(course()).subspan(1)) {
            if (std::exchange(chapter, one.scene.lesson.chapter) != one.scene.lesson.chapter ||
                !column) {
                column = vbox({withFont(new QLabel(qt(split(one.number, '.')[0] + "  " + chapter)),
                                        1.08, true),
                               spacer},
                              noMargins, 0);
                grid->addLayout(column, grid->count() / 3, grid->count() % 3);
            }
            column->insertWidget(column->count() - 1, lessonButton(one));
        }
        return grid;
    }

    void refresh() {
        for (std::size_t i = 0; i < buttons_.size(); ++i) {
            const CourseLesson& lesson = course()[i];
            buttons_[i]->setText((isFinished(lesson) ? "✓  " : "○  ") + qt(lesson.heading()));
            buttons_[i]->setAccessibleName(qt(lesson.heading()) +
                                           (isFinished(lesson) ? ", finished" : ""));
            buttons_[i]->setForegroundRole(isFinished(lesson) ? QPalette::PlaceholderText
                                                              : QPalette::ButtonText);
        }
        progress_->setValue(static_cast<int>(std::ranges::count_if(course(), isFinished)));
        next_->setText(nextLesson().number.empty() ? "Take the tour"
                                                   : "Go on with " + qt(nextLesson().heading()));
    }

    Document& document_;
    std::vector<QToolButton*> buttons_;
    QProgressBar* progress_ = named(new QProgressBar, "course-progress", "Lessons finished");
    QPushButton* next_ = withFont(
        pushButton("next-unfinished", {}, {}, [this] { document_.visit(nextLesson().scene); }), 1,
        true);
};

} // namespace

QWidget* makeCoursePage(Document& document) {
    return scrolling(new CoursePage(document));
}

void markFinished(const CourseLesson& lesson) {
    if (!isFinished(lesson)) {
        QSettings().setValue("finished-lessons", finishedLessons()
                                                     << qt(lesson.scene.lesson.title));
    }
}

} // namespace ballast
