#pragma once

#include "ui/state/app_state.h"

#include <QWidget>

class QMenu;
class QToolButton;

namespace ballast {

/// Beneath the plot: the stages of "How it works", or else a playback or the commands for panels.
/// Then the layers and the charts.
class PlotBar : public QWidget {
    Q_OBJECT

public:
    explicit PlotBar(AppState& state);

    /// Each gets a button, which is there while several panels are on show.
    void addPanelCommand(const QString& text, QAction* command);
    void setComparing(bool comparing);

signals:
    void chartWanted(ballast::Tab tab);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QMenu* makeChartsMenu();
    void refresh();

    AppState& state_;
    QToolButton* play_;
    std::vector<QToolButton*> stages_;
    QToolButton* maths_;
    QToolButton* layers_;
    QWidget* stageRow_;
    QWidget* panelRow_;
    bool comparing_ = false;
};

} // namespace ballast
