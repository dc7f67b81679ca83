#pragma once

#include "ui/charts/score_charts.h"
#include "ui/state/app_state.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QStackedWidget;
class QToolButton;

namespace ballast {

class Banner;
class PanelTable;
class ChartView;

/// The panels' methods under cross-validation, as a table, matrices or curves; or their quick
/// scores.
class ScoresTab : public QWidget {
    Q_OBJECT

public:
    ScoresTab(AppState& state, Banner& banner);

    /// False if that is not one of its views.
    bool showView(Tab view);
    Tab view() const;

private:
    void refresh();

    void showChart();
    void askAndExport();
    void askAndExportPredictions();

    Document& document_;
    Banner& banner_;
    LiveScores& scores_;
    QComboBox* view_;
    QToolButton* protocol_;
    QToolButton* predictions_;
    QToolButton* export_;
    QWidget* progress_;
    QStackedWidget* pages_;
    PanelTable* table_;
    ChartView* chart_;
    QWidget* quickScores_;
    QLabel* remarks_;
};

} // namespace ballast
