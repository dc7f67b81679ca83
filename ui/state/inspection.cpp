#include "ui/state/inspection.h"

#include "core/results/panel_result.h"

namespace ballast {

Inspection::Inspection(Document& document, const LiveResults& live)
    : playback(document, live), stages(document, live), document_(document), live_(live),
      trace_([](const auto& request, const std::stop_token& stop,
                double share) { return traceSolver(*request.result, request.seed, stop, share); },
             [this] { emit changed(); }) {
    connect(&playback, &Playback::changed, this,
            [this] { playback.film() ? showFrame(std::ssize(trace())) : emit changed(); });
    connect(&stages, &StagePlayer::changed, this, &Inspection::changed);
    stepper_.setInterval(350);
    connect(&stepper_, &QTimer::timeout, this,
            [this] { showFrame(frame_.value_or(std::ssize(trace())) + 1); });
    connect(&live, &LiveResults::updated, this, &Inspection::follow);
}

std::optional<PanelPoint> Inspection::focus() const {
    for (const std::optional<PanelPoint>& candidate : {hovered_, document_.scene().selected}) {
        if (candidate && live_.result(candidate->panel) &&
            hasPoint(*live_.result(candidate->panel), candidate->point)) {
            return candidate;
        }
    }
    return std::nullopt;
}

void Inspection::hover(const std::optional<PanelPoint>& focus) {
    if (std::exchange(hovered_, focus) != focus) {
        emit changed();
    }
}

void Inspection::pin(const std::optional<PanelPoint>& focus) {
    hovered_.reset();
    document_.select(focus);
    emit changed();
}

void Inspection::pinNext(int direction) {
    const Index panel = document_.activePanel();
    const SharedResult result = live_.result(panel);
    const Index count =
        result ? result->resampling.made() + result->workspace->working.points.rows() : 0;
    if (count == 0) {
        return;
    }
    Index place = direction > 0 ? 0 : count - 1;
    if (const std::optional<PanelPoint>& last = document_.scene().selected;
        last && last->panel == panel) {
        place = (last->point.index + (last->point.synthetic ? 0 : result->resampling.made()) +
                 direction + count) %
                count;
    }
    const bool synthetic = place < result->resampling.made();
    pin(PanelPoint{panel, {synthetic, synthetic ? place : place - result->resampling.made()}});
}

void Inspection::wantTrace(bool wanted) {
    traceWanted_ = wanted;
    follow();
}

const SolverTrace& Inspection::trace() const {
    static const SolverTrace none;
    return trace_.exact() ? *trace_.exact() : none;
}

const SolverTrace* Inspection::previewTrace() const {
    const SolverTrace* const preview = trace_.preview().get();
    return trace().empty() && preview && !preview->empty() ? preview : nullptr;
}

void Inspection::stopTracing() {
    trace_.stop();
    emit changed();
}

void Inspection::resumeTracing() {
    trace_.resume();
    follow();
}

void Inspection::showFrame(Index frame) {
    const bool last = frame >= std::ssize(trace()) - 1;
    frame_ = last ? std::nullopt : std::optional(std::max<Index>(frame, 0));
    last ? stepper_.stop() : playback.close();
    emit changed();
}

void Inspection::playSolver(bool play) {
    stepper_.stop();
    if (play) {
        stepper_.start();
    }
    showFrame(frame_.value_or(play ? 0 : std::ssize(trace())));
}

void Inspection::follow() {
    const Scene& scene = document_.scene();
    const SharedResult wanted = traceWanted_ ? live_.result(document_.activePanel()) : nullptr;
    const bool dropped = trace_.follow({wanted, scene.data.space, scene.seed},
                                       live_.isCaughtUp() && !document_.inGesture());
    if (live_.isSettled()) {
        trace_.start();
    }
    if (dropped) {
        showFrame(0);
    } else if (traceWanted_ && trace().empty()) {
        // With no trace, the chart tells why, and that may have changed.
        emit changed();
    }
}

} // namespace ballast
