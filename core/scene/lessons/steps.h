#pragma once

#include "core/scene/scene.h"

// Taking a lesson step by step, and changing its steps.
namespace ballast {

/// Sets the scene up as the step has it, and offers the step's controls.
void goToStep(Scene& scene, Index step);

/// Takes the lesson away, and with it any leak that it set up.
void endLesson(Scene& scene);

/// The scene with each setting as the present step has it. A method or a toy that the step does not
/// use has its defaults.
Scene withStepSettings(const Scene& scene);

/// Answers under no name are a lecturer's trial, which must not reach the students.
Scene withoutTrialAnswers(Scene scene);

/// The lesson at its first step, with no solutions, no answers and only the columns in use. There
/// must be a step. Throws InputError if the data of one cannot be prepared.
Scene copyForStudents(Scene scene);

/// All that a step with this setup could offer, by name and with a label.
std::vector<Choice> controlsFor(const Setup& setup);

// Each of these leaves the lesson at the step that it placed, or else at a neighbour.

/// After the present one.
void insertStep(Lesson& lesson, LessonStep step);
void moveLessonStep(Lesson& lesson, Index from, Index to);
void removeLessonStep(Lesson& lesson, Index step);

} // namespace ballast
