#pragma once

#include "ui/state/app_state.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;

namespace ballast {

/// The present step of a lesson, as a student sees it.
class LessonPane : public QWidget {
    Q_OBJECT

public:
    explicit LessonPane(AppState& state);

    /// What follows the step's controls: what was learned, the way on, and the buttons.
    QWidget* foot() const { return foot_; }

    /// By one step. Past either end of a lesson of the course lies its neighbour.
    void turn(int direction);
    void refresh();

signals:
    void leaveWanted();
    void handInWanted();

protected:
    bool event(QEvent* event) override;

private:
    QLayout* makeButtons();
    void showWords(const Lesson& lesson);

    Document& document_;
    QWidget* foot_;
    QWidget* top_ = nullptr;
    QLabel* chapter_;
    QLabel* title_;
    QLabel* text_;
    QLabel* task_;
    QLabel* summary_;
    QLabel* position_;
    QPushButton* back_;
    QPushButton* next_;
    QLabel* onward_;
    QLabel* kept_;
    QToolButton* again_ = nullptr;
    QToolButton* allControls_ = nullptr;
    QToolButton* handIn_ = nullptr;
    /// The words on show, since parsing them in every frame of a drag would be waste.
    std::vector<std::string> shown_;
};

} // namespace ballast
