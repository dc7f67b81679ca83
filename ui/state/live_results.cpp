#include "ui/state/live_results.h"

#include "core/base/lists.h"
#include "core/classify/model_cache.h"
#include "core/evaluate/protocol.h"
#include "core/results/panel_result.h"

namespace ballast {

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
    const SharedResult& own = panels_[panel]->result();
    if (!turned_ || !own || own->workspace != workspace_) {
        return own;
    }
    SharedResult& turned = onTurned_[own];
    if (!turned || turned->workspace != turned_) {
        turned = shownIn(own, turned_);
    }
    return turned;
}

std::vector<SharedResult> LiveResults::results() const {
    std::vector<SharedResult> all;
    while (all.size() < panels_.size()) {
        all.push_back(result(std::ssize(all)));
    }
    return all;
}

QString LiveResults::error(Index panel) const {
    if (preparingStopped_ || (panel < std::ssize(panels_) && panels_[panel]->isStopped())) {
        return "the work was stopped; Resume is at the top right";
    }
    return dataError_.isEmpty() && panel < std::ssize(panels_) ? panels_[panel]->error()
                                                               : dataError_;
}

bool LiveResults::workspaceIsCurrent() const {
    return workspace_ && isPreparedFor(*workspace_, document_.scene().data, document_.scene().seed);
}

bool LiveResults::isSettled(Index panel) const {
    return !preparing_.isRunning() && !turning_.isRunning() && panel < std::ssize(panels_) &&
           !panels_[panel]->isRunning();
}

bool LiveResults::isSettled() const {
    return !preparing_.isRunning() && !turning_.isRunning() &&
           std::ranges::none_of(panels_, &PanelJob::isRunning);
}

bool LiveResults::isCaughtUp() const {
    for (Index panel = 0; panel < std::ssize(panels_); ++panel) {
        if (!isSettled(panel) &&
            (preparing_.isRunning() || !panels_[panel]->shows(requestFor(panel)))) {
            return false;
        }
    }
    return true;
}

SharedResult LiveResults::lastResult(Index panel) const {
    const SharedResult shown = result(panel);
    return shown || panel >= std::ssize(panels_) ? shown : panels_[panel]->resultBeforeStop();
}

QString LiveResults::activity() const {
    for (const std::unique_ptr<PanelJob>& work : panels_) {
        if (QString step = work->activity(); !step.isEmpty()) {
            return step;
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
    std::ranges::for_each(panels_, &PanelJob::stop);
    emit updated();
    emit pictureChanged();
}

void LiveResults::resume() {
    if (preparingStopped_) {
        preparingFor_.reset();
    }
    std::ranges::for_each(panels_, &PanelJob::resume);
    advance();
    emit pictureChanged();
}

bool LiveResults::isStopped() const {
    return preparingStopped_ || std::ranges::any_of(panels_, &PanelJob::isStopped);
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

/// When panels come or go, the others keep their work, wherever they now stand.
void LiveResults::matchJobsToPanels() {
    std::vector<std::unique_ptr<PanelJob>> old = std::exchange(panels_, {});
    for (Index panel = 0; panel < std::ssize(document_.scene().panels); ++panel) {
        const PanelJob::Request request = requestFor(panel);
        const auto isOnIt = [&](const std::unique_ptr<PanelJob>& work) {
            return work && work->isOn(request);
        };
        if (const auto own = std::ranges::find_if(old, isOnIt); own != old.end()) {
            panels_.push_back(std::move(*own));
            continue;
        }
        auto work = std::make_unique<PanelJob>();
        connect(work.get(), &PanelJob::finished, this, &LiveResults::advance);
        connect(work.get(), &PanelJob::finished, this, &LiveResults::pictureChanged);
        if (const auto twin = std::ranges::find_if(panels_, isOnIt); twin != panels_.end()) {
            work->copy(**twin);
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
            panels_[panel]->follow(requestFor(panel), document_.inGesture(), models_);
        }
    } else {
        std::ranges::for_each(panels_, &PanelJob::withdraw);
    }
    advancePlane();
    emit updated();
}

/// The plane keeps still during a drag, and turns once the active panel is at rest.
void LiveResults::advancePlane() {
    std::erase_if(onTurned_, [this](const auto& entry) {
        return !contains(panels_, entry.first, &PanelJob::result);
    });
    if (document_.inGesture()) {
        turnedFor_ = turning_.isRunning() ? nullptr : turnedFor_;
        turning_.cancel();
        return;
    }
    const PanelJob& active = *panels_[document_.activePanel()];
    if (workspace_ && workspace_->spec.plane == PlaneKind::Boundary && !active.isRunning() &&
        active.result() && active.result()->workspace == workspace_ &&
        std::exchange(turnedFor_, active.result()) != active.result()) {
        turning_.start([this, result = active.result()](const Progress& /*progress*/) {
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
        work->moveTo(workspace_);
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

PanelJob::Request LiveResults::requestFor(Index panel) const {
    const Scene& scene = document_.scene();
    PanelJob::Request request{
        workspace_,
        {.recipe = scene.panels[panel].recipe, .leaks = scene.panels[panel].leaks},
        scene.seed};
    Component& classifier = request.panel.recipe.classifier;
    classifier = withoutFixedThreshold(classifier);
    if (thresholdRuleOf(classifier) == ThresholdRule::Tuned) {
        request.protocol = chosen(tuneByKey, leadingScoreOf(scene.protocol));
    }
    return request;
}

} // namespace ballast
