#pragma once

#include "ui/state/app_state.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace ballast {

class PanelTable;

/// Whether the active panel's recipe helps, in words, above the scores that they rest on.
class VerdictTab : public QWidget {
public:
    VerdictTab(AppState& state);

private:
    void refresh();

    LiveVerdict& verdict_;
    QLabel* answer_;
    QToolButton* export_;
    PanelTable* table_;
    QLabel* remarks_;
};

} // namespace ballast
