#pragma once

#include "core/results/point_story.h"
#include "core/results/solver_trace.h"
#include "ui/state/playback.h"
#include "ui/state/previewed_work.h"
#include "ui/state/stage_player.h"

#include <QTimer>

namespace ballast {

/// What the user is looking into: a point, a moment of the transport, or an iteration of the
/// solver. None of it is part of the history.
class Inspection : public QObject {
    Q_OBJECT

public:
    Inspection(Document& document, const LiveResults& live);

    Playback playback;
    StagePlayer stages;

    /// The point under the mouse, or else the one clicked.
    std::optional<PanelPoint> focus() const;
    void hover(const std::optional<PanelPoint>& focus);
    void pin(const std::optional<PanelPoint>& focus);
    /// Pins the next or the previous point of the active panel: synthetic ones, then real ones.
    void pinNext(int direction);

    /// The points are not where the result has them.
    bool movesPoints() const { return frame_ || playback.movesPoints(); }

    /// A trace costs a second solve, so it is made only while it is wanted.
    void wantTrace(bool wanted);
    /// Of the active panel. Empty while it is being made, or if the method has no solver.
    const SolverTrace& trace() const;
    /// What a preview's solver did, while there is no trace. It is charted, but cannot be played.
    const SolverTrace* previewTrace() const;
    bool isTracing() const { return trace_.isRunning(); }
    void stopTracing();
    void resumeTracing();
    /// A trace is being made, or will be once the picture is at rest.
    bool awaitsTrace() const { return isTracing() || (traceWanted_ && !live_.isSettled()); }
    bool isTracingStopped() const {
        return trace_.isStopped() || (traceWanted_ && live_.isStopped());
    }
    /// The frame of the trace that is shown. None means the result itself.
    std::optional<Index> frame() const { return frame_; }
    void showFrame(Index frame);
    bool isPlayingSolver() const { return stepper_.isActive(); }
    void playSolver(bool play);

signals:
    void changed();

private:
    void follow();

    Document& document_;
    const LiveResults& live_;
    std::optional<PanelPoint> hovered_;

    bool traceWanted_ = false;
    PreviewedWork<SolverTrace> trace_;
    std::optional<Index> frame_;
    QTimer stepper_;
};

} // namespace ballast
