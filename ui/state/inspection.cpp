#include "ui/state/inspection.h"

#include "core/results/panel_result.h"

namespace ballast {

Inspection::Inspection(const Document& document, const LiveResults& live)
    : playback(document, live), document_(document), live_(live) {
    connect(&playback, &Playback::changed, this,
            [this] { playback.film() ? showFrame(std::ssize(trace_)) : emit changed(); });
    stepper_.setInterval(350);
    connect(&stepper_, &QTimer::timeout, this,
            [this] { showFrame(frame_.value_or(std::ssize(trace_)) + 1); });
    connect(&live, &LiveResults::updated, this, &Inspection::follow);
}

std::optional<Inspection::Focus> Inspection::focus() const {
    for (const std::optional<Focus>& candidate : {hovered_, pinned_}) {
        if (candidate && live_.result(candidate->panel) &&
            hasPoint(*live_.result(candidate->panel), candidate->point)) {
            return candidate;
        }
    }
    return std::nullopt;
}

void Inspection::hover(const std::optional<Focus>& focus) {
    if (std::exchange(hovered_, focus) != focus) {
        emit changed();
    }
}

void Inspection::pin(const std::optional<Focus>& focus) {
    hovered_.reset();
    pinned_ = focus;
    emit changed();
    if (focus) {
        emit pinned();
    }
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
    if (pinned_ && pinned_->panel == panel) {
        place = (pinned_->point.index + (pinned_->point.synthetic ? 0 : result->resampling.made()) +
                 direction + count) %
                count;
    }
    const bool synthetic = place < result->resampling.made();
    pin(Focus{panel, {synthetic, synthetic ? place : place - result->resampling.made()}});
}

void Inspection::wantTrace(bool wanted) {
    traceWanted_ = wanted;
    follow();
}

const SolverTrace* Inspection::firstTrace() const {
    const SolverTrace* const first = firstTrace_.answer().get();
    return trace_.empty() && first && !first->empty() ? first : nullptr;
}

void Inspection::stopTracing() {
    firstTrace_.cancel();
    if (tracing_.isRunning()) {
        tracing_.cancel();
        tracingStopped_ = true;
        emit changed();
    }
}

void Inspection::resumeTracing() {
    if (std::exchange(tracingStopped_, false)) {
        traced_.reset();
        follow();
    }
}

void Inspection::showFrame(Index frame) {
    const bool last = frame >= std::ssize(trace_) - 1;
    frame_ = last ? std::nullopt : std::optional(std::max<Index>(frame, 0));
    last ? stepper_.stop() : playback.close();
    emit changed();
}

void Inspection::playSolver(bool play) {
    stepper_.stop();
    if (play) {
        stepper_.start();
    }
    showFrame(frame_.value_or(play ? 0 : std::ssize(trace_)));
}

void Inspection::follow() {
    if (const SharedWorkspace& now = live_.workspace(); now != workspace_) {
        const bool samePoints = now && workspace_ && now->table->name == workspace_->table->name &&
                                now->selection.rows == workspace_->selection.rows;
        workspace_ = now;
        if (!samePoints) {
            hovered_.reset();
            pinned_.reset();
        }
    }
    const SharedResult answer = traceWanted_ ? live_.activeAnswer() : nullptr;
    firstTrace_.follow(
        answer, document_.scene().data.space,
        [answer, seed = document_.scene().seed](double share, const std::stop_token& stop) {
            return traceSolver(*answer, seed, stop, share);
        });
    const SharedResult wanted = traceWanted_ ? live_.result(document_.activePanel()) : nullptr;
    if (wanted == traced_) {
        // With no trace, the chart tells why, and that may have changed.
        if (traceWanted_ && trace_.empty()) {
            emit changed();
        }
        return;
    }
    tracing_.cancel();
    tracingStopped_ = false;
    traced_ = live_.isSettled() ? wanted : nullptr;
    if (traced_) {
        tracing_.start(
            [this, result = traced_, seed = document_.scene().seed](const Progress& progress) {
                return [this, trace = traceSolver(*result, seed, progress.stop)] {
                    trace_ = trace;
                    emit changed();
                };
            });
    }
    trace_.clear();
    showFrame(0);
}

} // namespace ballast
