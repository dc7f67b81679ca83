#include "ui/state/panel_job.h"

#include "core/base/parallel.h"
#include "core/pipeline/preview_share.h"
#include "core/results/panel_result.h"
#include "ui/figure/model/qt_text.h"

#include <condition_variable>

namespace ballast {
namespace {

/// Whether a result for one can stand in, for a moment, on the picture of the other.
bool shareCoordinates(const Workspace& a, const Workspace& b) {
    const bool sameData =
        a.table == b.table || (a.table->name == b.table->name && !a.isProjected() &&
                               a.spec.source.index() == b.spec.source.index() &&
                               !std::holds_alternative<SharedTable>(a.spec.source));
    return sameData && a.spec.scale == b.spec.scale && a.spec.axes == b.spec.axes &&
           a.spec.plane == b.spec.plane && a.spec.plane != PlaneKind::Boundary &&
           a.spec.reading == b.spec.reading;
}

/// The share of the points that can be worked out within a frame or two, judging by an exact
/// result, or else by the data's size. It is 1 if the wait for them all is short.
double affordableShare(const SharedResult& exact, const Workspace& workspace, bool dragging) {
    const PreviewOf what = dragging ? PreviewOf::Drag : PreviewOf::Picture;
    return exact ? previewShare(exact->seconds.total(),
                                exact->workspace->working.points.rows() + exact->resampling.made(),
                                what)
                 : previewShare(workspace.working, what);
}

/// A hand that is still moving asks for the next preview within this time.
void awaitPause(const std::stop_token& stop) {
    std::mutex unshared;
    std::unique_lock lock(unshared);
    std::condition_variable_any().wait_for(lock, stop, std::chrono::milliseconds(120),
                                           [] { return false; });
    throwIfCancelled(stop);
}

} // namespace

PanelJob::PanelJob() {
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        result_.reset();
        error_ = message;
    });
    connect(&job_, &Job::finished, this, [this] {
        handle(Event::Finish);
        emit finished();
    });
}

void PanelJob::handle(Event event) {
    switch (event) {
    case Event::StartPreview:
        state_ = State::Previewing;
        break;
    case Event::StartExact:
        state_ = State::Computing;
        break;
    case Event::Finish:
        state_ = state_ == State::Previewing ? State::Previewed : State::Done;
        break;
    case Event::Stop:
        if (isRunning()) {
            job_.cancel();
            beforeStop_ = std::exchange(result_, nullptr);
            state_ = State::Stopped;
        }
        break;
    case Event::Resume:
        state_ = isStopped() ? State::Idle : state_;
        break;
    case Event::Withdraw:
        job_.cancel();
        state_ = State::Idle;
        break;
    }
}

void PanelJob::follow(const Request& request, bool dragging,
                      const std::shared_ptr<ModelCache>& models) {
    if (isOn(request)) {
        if (state_ == State::Previewed) {
            start(request, 1, dragging, models);
        }
        return;
    }
    const double share = affordableShare(exact_, *request.workspace, dragging);
    const bool endsSoon = state_ == State::Previewing || (state_ == State::Computing && share == 1);
    if (!dragging || !endsSoon) {
        start(request, share, dragging, models);
    }
}

void PanelJob::start(const Request& request, double share, bool dragging,
                     const std::shared_ptr<ModelCache>& models) {
    const bool refines = isOn(request);
    request_ = request;
    handle(share < 1 ? Event::StartPreview : Event::StartExact);
    job_.start(
        [this, request, share, refines, dragging, models](const Progress& progress) {
            const RunOptions options = asPreview(
                {.stop = progress.stop, .models = models.get(), .onActivity = progress.onActivity},
                share);
            SharedResult result;
            const auto compute = [&] {
                result = std::make_shared<const PanelResult>(computePanel(
                    request.workspace, request.panel, request.seed, options, request.protocol));
            };
            if (refines && dragging) {
                awaitPause(progress.stop);
            }
            // Other panels' previews, and the drawing of them, go first.
            refines ? yielding(compute) : compute();
            return [this, request, result] {
                shown_ = request;
                exact_ = result->share == 1 ? result : exact_;
                result_ = result;
                beforeStop_.reset();
                error_.clear();
            };
        },
        share < 1 ? Job::Turn::AtOnce : Job::Turn::Queued);
}

void PanelJob::copy(const PanelJob& other) {
    if (other.state_ == State::Done && other.result_) {
        shown_ = request_ = other.request_;
        result_ = exact_ = other.result_;
        handle(Event::Finish);
    }
}

void PanelJob::moveTo(const SharedWorkspace& workspace) {
    beforeStop_.reset();
    if (result_ && !(workspace && shareCoordinates(*workspace, *result_->workspace))) {
        exact_.reset();
        result_.reset();
    }
}

QString PanelJob::activity() const {
    const QString step = job_.step();
    return step.isEmpty() ? step : qt(nameOf(request_.panel.recipe)) + ": " + step;
}

} // namespace ballast
