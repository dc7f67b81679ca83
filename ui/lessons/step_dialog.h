#pragma once

#include "core/evaluate/outcome.h"
#include "core/scene/lesson.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QListWidget;
class QPlainTextEdit;
class QTabWidget;

namespace ballast {

class ExerciseForm;

/// Where a lecturer writes a step: its text, the controls that it offers, and an exercise.
class StepDialog : public QDialog {
public:
    /// `setup` decides which controls there are, and `now` is how its active panel scores, if that
    /// is known.
    StepDialog(LessonStep step, const Setup& setup, const std::optional<Outcome>& now,
               QWidget* parent);

    LessonStep step() const;

    /// Asks first, if anything has been written.
    void reject() override;

private:
    QWidget* makeTextPage();
    QWidget* makeControlsPage(const Setup& setup);
    void acceptIfSound();

    LessonStep given_;
    QTabWidget* pages_;
    QPlainTextEdit* text_;
    QPlainTextEdit* task_;
    QCheckBox* allControls_;
    QListWidget* controls_;
    ExerciseForm* exercise_;
    QLabel* fault_;
    bool warned_ = false;
    std::optional<Outcome> now_;
};

} // namespace ballast
