#pragma once

#include "ui/state/app_state.h"

#include <QWidget>

#include <span>

class QLabel;
class QStackedWidget;
class QToolButton;

namespace ballast {

class Banner;
class TabWithViews;

/// Each page of charts by its first, with its name and what it shows.
std::span<const Named<Tab>> chartPages();

/// One chart at a time, under its name.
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
    QLabel* title_;
    QToolButton* fill_;
    TabWithViews* scores_;
    TabWithViews* threshold_;
};

} // namespace ballast
