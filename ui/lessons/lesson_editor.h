#pragma once

#include "ui/state/app_state.h"

#include <QWidget>

#include <functional>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QToolButton;

namespace ballast {

/// A lesson as its writer sees it: the list of its steps, and the buttons that keep, change and
/// reorder them.
class LessonEditor : public QWidget {
public:
    /// `openChart` tells which chart the window shows.
    LessonEditor(AppState& state, std::function<Tab()> openChart);

    /// Asks for the words of a new step that is set up like the window.
    void keepAsStep();
    /// Asks first about any changes that no step has kept.
    void turnTo(Index step);
    void finish();
    void refresh();

private:
    QLayout* makeStepButtons();
    void showSteps(const Lesson& lesson);
    /// The step, set up like the window.
    LessonStep withWindow(LessonStep step) const;
    bool windowDiffers() const;
    /// Of the selected point, in the numbers on the axes.
    std::optional<Spot> selectedPlace() const;
    void updateStep();
    void editStep();
    void ask(const LessonStep& step, const std::function<void(Lesson&, const LessonStep&)>& store);
    void settleChanges(const std::function<void()>& then);
    void changeLesson(const std::function<void(Lesson&)>& change);

    AppState& state_;
    Document& document_ = state_.document;
    std::function<Tab()> openChart_;
    QLineEdit* title_;
    QLineEdit* summary_;
    QListWidget* steps_;
    QPushButton* keep_;
    QPushButton* update_;
    QLabel* advice_;
    QToolButton* edit_ = nullptr;
    QToolButton* up_ = nullptr;
    QToolButton* down_ = nullptr;
    QToolButton* remove_ = nullptr;
};

} // namespace ballast
