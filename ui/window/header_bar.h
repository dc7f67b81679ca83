#pragma once

#include "ui/state/app_state.h"

#include <QWidget>

class QButtonGroup;
class QHBoxLayout;
class QLabel;
class QToolButton;

namespace ballast {

enum class Place { Explore, Compare, Verdict, Lessons };

/// The data's name, the four places, and the few commands that everyone needs.
class HeaderBar : public QWidget {
    Q_OBJECT

public:
    explicit HeaderBar(const AppState& state);

    /// With an icon, the button goes first, and is there only while the command is enabled.
    void addCommand(QAction* command, const QString& text, const QString& icon = {});
    void showPlace(Place place, bool dataIsOpen);

signals:
    void dataWanted(bool wanted);
    void placeWanted(ballast::Place place);

private:
    void refresh();

    const AppState& state_;
    QToolButton* data_;
    QLabel* counts_;
    QButtonGroup* places_;
    QHBoxLayout* commands_;
};

} // namespace ballast
