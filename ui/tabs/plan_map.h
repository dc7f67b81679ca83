#pragma once

#include "ui/charts/plan_chart.h"
#include "ui/controls/chart_view.h"
#include "ui/state/app_state.h"

namespace ballast {

/// The active panel's transport plan. Pointing at a column, or at the strip beside the rows, lights
/// that point on the plot, and the other way round.
class PlanMap : public ChartView {
    Q_OBJECT

public:
    explicit PlanMap(AppState& state);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void sort(const SharedResult& result);
    void refresh();
    std::optional<PanelPoint> focusAt(const std::optional<ChartPlace>& place) const;

    AppState& state_;
    std::optional<PlanChart> plan_;
    /// Sorts a large plan.
    Job sorting_;
    SharedResult sorted_;
};

} // namespace ballast
