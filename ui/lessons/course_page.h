#pragma once

#include <QWidget>

namespace ballast {

struct CourseLesson;
class Document;

/// The course's table of contents, with a tick by each lesson that the user has finished.
QWidget* makeCoursePage(Document& document);

/// It is remembered for the next start.
void markFinished(const CourseLesson& lesson);

} // namespace ballast
