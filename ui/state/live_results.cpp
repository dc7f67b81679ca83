#include "ui/state/live_results.h"

#include "core/base/parallel.h"
#include "core/classify/model_cache.h"
#include "core/evaluate/protocol.h"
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

LiveResults::LiveResults(Document& document, QObject* parent)
    : QObject(parent), document_(document) {
    connect(&document, &Document::changed, this, &LiveResults::follow);
    for (Job* const job : {&preparing_, &turning_}) {
        connect(job, &Job::finished, this, &LiveResults::advance);
        connect(job, &Job::finished, this, &LiveResults::pictureChanged);
    }
    connect(&preparing_, &Job::failed, this, [this](const QString& message) {
        adopt(nullptr);
        dataError_ = message;
    });
    advance();
}

SharedResult LiveResults::result(Index panel) const {
    if (panel >= std::ssize(panels_)) {
        return nullptr;
    }
    PanelJob& work = *panels_[panel];
    if (!turned_ || !work.result || work.result->workspace != workspace_) {
        work.turned = work.turnedFrom = nullptr;
        return work.result;
    }
    if (std::exchange(work.turnedFrom, work.result) != work.result ||
        work.turned->workspace != turned_) {
        work.turned = shownIn(work.result, turned_);
    }
    return work.turned;
}

std::vector<SharedResult> LiveResults::results() const {
    std::vector<SharedResult> all;
    while (all.size() < panels_.size()) {
        all.push_back(result(std::ssize(all)));
    }
    return all;
}

QString LiveResults::error(Index panel) const {
    if (preparingStopped_ || (panel < std::ssize(panels_) && panels_[panel]->stopped)) {
        return "the work was stopped; resume it in the status bar";
    }
    return dataError_.isEmpty() && panel < std::ssize(panels_) ? panels_[panel]->error : dataError_;
}

bool LiveResults::workspaceIsCurrent() const {
    return workspace_ && isPreparedFor(*workspace_, document_.scene().data, document_.scene().seed);
}

bool LiveResults::isSettled(Index panel) const {
    return !preparing_.isRunning() && !turning_.isRunning() && panel < std::ssize(panels_) &&
           !panels_[panel]->job.isRunning();
}

bool LiveResults::isSettled() const {
    return !preparing_.isRunning() && !turning_.isRunning() &&
           std::ranges::none_of(panels_, [](const auto& work) { return work->job.isRunning(); });
}

bool LiveResults::isCaughtUp() const {
    for (Index panel = 0; panel < std::ssize(panels_); ++panel) {
        if (!isSettled(panel) &&
            (preparing_.isRunning() || panels_[panel]->answered != requestFor(panel))) {
            return false;
        }
    }
    return true;
}

SharedResult LiveResults::lastResult(Index panel) const {
    const SharedResult shown = result(panel);
    return shown || panel >= std::ssize(panels_) ? shown : panels_[panel]->beforeStop;
}

SharedResult LiveResults::activeAnswer() const {
    return isCaughtUp() && !document_.inGesture() ? result(document_.activePanel()) : nullptr;
}

QString LiveResults::activity() const {
    for (const std::unique_ptr<PanelJob>& work : panels_) {
        if (const QString step = work->job.step(); !step.isEmpty()) {
            return qt(nameOf(work->started->panel.recipe)) + ": " + step;
        }
    }
    if (isSettled()) {
        return {};
    }
    return preparing_.isRunning() ? "Preparing the data" : "Working";
}

void LiveResults::stop() {
    turning_.cancel();
    if (preparing_.isRunning()) {
        preparing_.cancel();
        preparingStopped_ = true;
        adopt(nullptr);
    }
    for (const std::unique_ptr<PanelJob>& work : panels_) {
        if (work->job.isRunning()) {
            work->job.cancel();
            work->stopped = true;
            work->rough = false;
            // It is of other settings, and would be taken for the answer to these.
            work->beforeStop = std::exchange(work->result, nullptr);
        }
    }
    emit updated();
    emit pictureChanged();
}

void LiveResults::resume() {
    if (preparingStopped_) {
        preparingFor_.reset();
    }
    for (const std::unique_ptr<PanelJob>& work : panels_) {
        if (work->stopped) {
            work->started.reset();
        }
    }
    advance();
    emit pictureChanged();
}

bool LiveResults::isStopped() const {
    return preparingStopped_ || std::ranges::any_of(panels_, &PanelJob::stopped);
}

void LiveResults::follow() {
    const Scene& scene = document_.scene();
    const Scene previous = std::exchange(followed_, scene);
    const bool onlyInputs = previous != scene && previous.view == scene.view &&
                            previous.hidden == scene.hidden && previous.extras == scene.extras &&
                            previous.panels.size() == scene.panels.size();
    if (onlyInputs && preparingStopped_) {
        preparingFor_.reset();
    }
    const SharedWorkspace shown = workspace_;
    advance();
    if (!onlyInputs || isSettled() || workspace_ != shown) {
        emit pictureChanged();
    }
}

std::unique_ptr<LiveResults::PanelJob> LiveResults::newPanelJob() {
    auto work = std::make_unique<PanelJob>();
    connect(&work->job, &Job::finished, this, &LiveResults::advance);
    connect(&work->job, &Job::finished, this, &LiveResults::pictureChanged);
    connect(&work->job, &Job::failed, this, [work = work.get()](const QString& message) {
        work->result.reset();
        work->error = message;
    });
    return work;
}

/// When panels come or go, the others keep their work, wherever they now stand.
void LiveResults::matchJobsToPanels() {
    std::vector<std::unique_ptr<PanelJob>> old = std::exchange(panels_, {});
    for (Index panel = 0; panel < std::ssize(document_.scene().panels); ++panel) {
        const Request request = requestFor(panel);
        const auto isOnIt = [&](const std::unique_ptr<PanelJob>& work) {
            return work && work->started == request;
        };
        if (const auto own = std::ranges::find_if(old, isOnIt); own != old.end()) {
            panels_.push_back(std::move(*own));
            continue;
        }
        std::unique_ptr<PanelJob> work = newPanelJob();
        const auto twin = std::ranges::find_if(panels_, isOnIt);
        if (twin != panels_.end() && (*twin)->answered == request && !(*twin)->rough &&
            (*twin)->result == (*twin)->exact) {
            work->started = work->answered = request;
            work->result = work->exact = (*twin)->exact;
        }
        panels_.push_back(std::move(work));
    }
}

void LiveResults::advance() {
    if (panels_.size() != document_.scene().panels.size()) {
        matchJobsToPanels();
    }
    advanceWorkspace();
    // During a drag the panels follow each workspace that arrives, though a newer one is coming.
    if (workspaceIsCurrent() || (workspace_ && document_.inGesture())) {
        for (Index panel = 0; panel < std::ssize(panels_); ++panel) {
            advancePanel(panel);
        }
    } else {
        for (const std::unique_ptr<PanelJob>& work : panels_) {
            work->job.cancel();
            work->started.reset();
        }
    }
    advancePlane();
    emit updated();
}

/// The plane keeps still during a drag, and turns once the active panel is at rest.
void LiveResults::advancePlane() {
    if (document_.inGesture()) {
        turnedFor_ = turning_.isRunning() ? nullptr : turnedFor_;
        turning_.cancel();
        return;
    }
    const PanelJob& active = *panels_[document_.activePanel()];
    if (workspace_ && workspace_->spec.plane == PlaneKind::Boundary && !active.job.isRunning() &&
        active.result && active.result->workspace == workspace_ &&
        std::exchange(turnedFor_, active.result) != active.result) {
        turning_.start([this, result = active.result](const Progress& /*progress*/) {
            return [this, turned = boundaryPlaneOf(*result)] { turned_ = turned; };
        });
    }
}

void LiveResults::adopt(SharedWorkspace workspace) {
    turning_.cancel();
    turned_.reset();
    turnedFor_.reset();
    workspace_ = std::move(workspace);
    models_ = std::make_shared<ModelCache>();
    dataError_.clear();
    for (const std::unique_ptr<PanelJob>& work : panels_) {
        work->beforeStop.reset();
        if (work->result &&
            !(workspace_ && shareCoordinates(*workspace_, *work->result->workspace))) {
            work->exact.reset();
            work->result.reset();
        }
    }
}

void LiveResults::advanceWorkspace() {
    const std::pair wanted(document_.scene().data, document_.scene().seed);
    if (offered_ && isPreparedFor(*offered_, wanted.first, wanted.second)) {
        adopt(std::exchange(offered_, nullptr));
    }
    if (workspaceIsCurrent()) {
        preparing_.cancel();
        preparingFor_.reset();
        preparingStopped_ = false;
    } else if (preparingFor_ != wanted && !(preparing_.isRunning() && document_.inGesture())) {
        preparingStopped_ = false;
        preparingFor_ = wanted;
        preparing_.start([this, wanted](const Progress& progress) {
            return [this, workspace = prepare(wanted.first, wanted.second, progress)] {
                adopt(workspace);
            };
        });
    }
}

LiveResults::Request LiveResults::requestFor(Index panel) const {
    const Scene& scene = document_.scene();
    Request request{workspace_,
                    {.recipe = scene.panels[panel].recipe, .leaks = scene.panels[panel].leaks},
                    scene.seed};
    Component& classifier = request.panel.recipe.classifier;
    classifier = withoutFixedThreshold(classifier);
    if (thresholdRuleOf(classifier) == ThresholdRule::Tuned) {
        request.protocol = chosen(tuneByKey, leadingScoreOf(scene.protocol));
    }
    return request;
}

void LiveResults::advancePanel(Index panel) {
    PanelJob* const work = panels_[panel].get();
    const Request request = requestFor(panel);
    const bool dragging = document_.inGesture();
    const double share = affordableShare(work->exact, *workspace_, dragging);
    const bool mayFinish =
        work->job.isRunning() && (dragging ? work->rough || share == 1 : work->started == request);
    if (!mayFinish && (work->started != request || work->rough)) {
        start(work, request, work->started == request ? 1 : share);
    }
}

void LiveResults::start(PanelJob* work, const Request& request, double share) {
    const bool refines = std::exchange(work->started, request) == request;
    work->rough = share < 1;
    work->stopped = false;
    work->job.start(
        [work, request, share, refines, dragging = document_.inGesture(),
         models = models_](const Progress& progress) {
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
            return [work, request, result] {
                work->answered = request;
                work->exact = result->share == 1 ? result : work->exact;
                work->result = result;
                work->beforeStop.reset();
                work->error.clear();
            };
        },
        share < 1 ? Job::Turn::AtOnce : Job::Turn::Queued);
}

} // namespace ballast
