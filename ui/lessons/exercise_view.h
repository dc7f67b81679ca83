#pragma once

#include "ui/state/app_state.h"

#include <QFrame>

class QButtonGroup;
class QLabel;
class QPlainTextEdit;
class QToolButton;

namespace ballast {

/// The present step's exercise, as a student sees it. It checks the goal as the scores arrive.
class ExerciseView : public QFrame {
public:
    explicit ExerciseView(AppState& state);

private:
    QWidget* makeChoice(int choice);
    QToolButton* makeReveal(const QString& name, bool Response::*seen);
    void showExercise(const Exercise& exercise);
    void showResponse(const Exercise& exercise, const Response& response);
    void showGoal(const Exercise& exercise, const Response& response);
    void refresh();

    AppState& state_;
    QLabel* goal_;
    QLabel* question_;
    QButtonGroup* choices_;
    std::vector<QLabel*> choiceTexts_;
    QPlainTextEdit* words_;
    QLabel* mark_;
    QToolButton* hint_;
    QToolButton* solution_;
    QLabel* revealed_;
    /// The step and the exercise that the widgets are set for.
    std::pair<Index, Exercise> shown_;
};

} // namespace ballast
