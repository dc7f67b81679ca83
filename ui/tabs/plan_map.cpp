#include "ui/tabs/plan_map.h"

#include "core/results/panel_result.h"

namespace ballast {

PlanMap::PlanMap(AppState& state) : ChartView("Transport plan", state.document), state_(state) {
    connect(&state.live, &LiveResults::pictureChanged, this, &PlanMap::refresh);
    connect(&state.inspection, &Inspection::changed, this, &PlanMap::refresh);
    connect(&sorting_, &Job::failed, this, &PlanMap::showMessage);
    connect(this, &ChartView::pointed, this, [this](const std::optional<ChartPlace>& place) {
        state_.inspection.hover(focusAt(place));
    });
    connect(this, &ChartView::clicked, this,
            [this](const ChartPlace& place) { state_.inspection.pin(focusAt(place)); });
}

void PlanMap::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PlanMap::sort(const SharedResult& result) {
    plan_.reset();
    if (std::exchange(sorted_, result) == result && sorting_.isRunning()) {
        return;
    }
    showMessage("Working…");
    sorting_.start([this, result](const Progress& /*progress*/) {
        return [this, plan = PlanChart(result)] {
            plan_.emplace(plan);
            refresh();
        };
    });
}

void PlanMap::refresh() {
    if (!isVisible()) {
        plan_.reset();
        sorting_.cancel();
        sorted_.reset();
        return;
    }
    const Index panel = state_.document.activePanel();
    const SharedResult result = state_.live.result(panel);
    if (!result || !result->resampling.transportStep()) {
        plan_.reset();
        showMessage("This panel has no transport plan.");
        return;
    }
    if (!plan_ || plan_->result() != result) {
        if (result->resampling.transportStep()->lineage.plan().size() > 1'000'000) {
            sort(result);
            return;
        }
        plan_.emplace(result);
    }
    const std::optional<PanelPoint> focus = state_.inspection.focus();
    showChart(
        plan_->chart(focus && focus->panel == panel ? std::optional(focus->point) : std::nullopt));
}

std::optional<PanelPoint> PlanMap::focusAt(const std::optional<ChartPlace>& place) const {
    if (!place || !plan_) {
        return std::nullopt;
    }
    return PanelPoint{state_.document.activePanel(), plan_->pointAt(place->at)};
}

} // namespace ballast
