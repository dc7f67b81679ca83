#pragma once

#include "core/evaluate/outcome.h"
#include "core/scene/lesson.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QPlainTextEdit;

namespace ballast {

/// A box for a few lines of a lesson's text.
QPlainTextEdit* makeTextBox(const QString& name, const std::string& text, int lines);
std::string typedIn(const QPlainTextEdit& box);

/// Where a lecturer writes an exercise.
class ExerciseForm : public QWidget {
public:
    /// `now` is how the active panel scores, if that is known.
    ExerciseForm(const Exercise& exercise, const std::optional<Outcome>& now);

    Exercise exercise() const;
    /// What keeps it from being an exercise. Empty if nothing does.
    QString fault() const;

private:
    struct TargetRow {
        QComboBox* score;
        QComboBox* side;
        QDoubleSpinBox* value;
    };

    QLayout* makeTarget(const std::optional<Target>& target, const std::optional<Outcome>& now);
    QLayout* makeChoice(const Exercise& exercise, int choice);

    std::vector<TargetRow> targets_;
    QPlainTextEdit* question_;
    std::vector<QLineEdit*> choices_;
    QButtonGroup* right_;
    QPlainTextEdit* hint_;
    QPlainTextEdit* solution_;
};

} // namespace ballast
