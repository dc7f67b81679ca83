#pragma once

#include "ui/state/app_state.h"

#include <QWidget>

class QButtonGroup;
class QStackedWidget;
class QToolButton;

namespace ballast {

class Banner;
class TabWithViews;

/// One chart at a time, under a button for each: Point, Plan, Solver, Scores, Sweep, Threshold,
/// Features, Rows and Verdict.
class ChartsPane : public QWidget {
    Q_OBJECT

public:
    ChartsPane(AppState& state, Banner& banner);

    void showTab(Tab tab);
    Tab tab() const;
    void showFilling(bool fills);

signals:
    void tabChanged();
    void thresholdShown();
    void fillWanted(bool fills);
    void closeWanted();

private:
    QStackedWidget* pages_;
    QButtonGroup* buttons_;
    QToolButton* fill_;
    TabWithViews* scores_;
    TabWithViews* threshold_;
};

} // namespace ballast
