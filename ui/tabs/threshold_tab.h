#pragma once

#include "ui/charts/score_charts.h"
#include "ui/state/app_state.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace ballast {

class ChartView;

/// The active panel's confusion matrix and the panels' curves
/// on the unseen points. They all follow the threshold, and nothing is trained again.
class ThresholdTab : public QWidget {
    Q_OBJECT

public:
    ThresholdTab(AppState& state);

    /// False if that is not one of its views.
    bool showView(Tab view);
    Tab view() const { return view_; }

private:
    void refresh();
    void showCharts(std::vector<Outcome> outcomes, Index active, const QString& basis);
    void showMessage(const QString& message);

    AppState& state_;
    Tab view_ = Tab::Threshold;
    QComboBox* choice_;
    ChartView* chart_;
    ChartView* matrix_;
    QLabel* basis_;
};

} // namespace ballast
