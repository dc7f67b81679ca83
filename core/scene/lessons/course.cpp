#include "core/scene/lessons/course.h"

#include "core/io/files.h"
#include "core/scene/files/scene_file.h"
#include "core/scene/lessons/steps.h"

#include <QDir>

namespace ballast {

std::string CourseLesson::heading() const {
    return (number.empty() ? "" : number + "  ") + scene.lesson.title;
}

const std::vector<CourseLesson>& course() {
    static const std::vector<CourseLesson> all = [] {
        std::vector<CourseLesson> lessons;
        for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
            Scene scene = readScene(readResource("lessons/" + file.fileName().toStdString()));
            goToStep(scene, 0);
            const bool isTour = scene.lesson.chapter.empty();
            lessons.push_back(
                {isTour ? "" : file.fileName().section('-', 0, 0).toStdString(), scene});
        }
        return lessons;
    }();
    return all;
}

const CourseLesson* findInCourse(const Lesson& lesson) {
    const auto found = std::ranges::find_if(
        course(), [&](const CourseLesson& one) { return one.scene.lesson.isWrittenLike(lesson); });
    return found == course().end() ? nullptr : &*found;
}

const CourseLesson* neighbourOf(const Lesson& lesson, Index direction) {
    const CourseLesson* const own = findInCourse(lesson);
    const Index place = own ? own - course().data() + direction : -1;
    return place >= 0 && place < std::ssize(course()) ? &course()[place] : nullptr;
}

} // namespace ballast
