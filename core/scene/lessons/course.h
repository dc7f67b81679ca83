#pragma once

#include "core/scene/scene.h"

// The lessons that come with Ballast. Each is a scene in resources/lessons.
namespace ballast {

struct CourseLesson {
    /// Chapter and lesson, from the file's name: "3.2". The tour has none.
    std::string number;
    Scene scene;

    /// "3.2  What ε does".
    std::string heading() const;
};

/// The tour, and then the course in teaching order.
const std::vector<CourseLesson>& course();

/// Null for a lecturer's own lesson.
const CourseLesson* findInCourse(const Lesson& lesson);

/// The next lesson for 1, and the previous for −1. Null past either end, and for a lecturer's own.
const CourseLesson* neighbourOf(const Lesson& lesson, Index direction);

} // namespace ballast
