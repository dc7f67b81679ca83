#include "ui/state/assessments.h"

#include "core/base/lists.h"
#include "core/base/parallel.h"
#include "core/results/match.h"
#include "core/results/other_samples.h"
#include "core/results/slice_check.h"
#include "core/scene/candidates.h"
#include "core/tables/workspace.h"

namespace ballast {

Assessments::Assessments(const Document& document, const LiveResults& live)
    : document_(document), live_(live),
      rows_(
          [](const auto& request, const std::stop_token& stop, double share) {
              return writtenRowsOf(request.result, request.space, request.seed, stop, share);
          },
          [this] { emit arrived(); }) {
    delay_.setSingleShot(true);
    delay_.setInterval(80);
    connect(&delay_, &QTimer::timeout, this, &Assessments::startNext);
    connect(&live, &LiveResults::updated, this, &Assessments::follow);
    connect(&job_, &Job::finished, this, [this] {
        startNext();
        emit arrived();
    });
}

const Assessment* Assessments::of(Index panel) const {
    const Assessment* const scores = viewOf(panel).assessment.get();
    return scores && !scores->isPreview ? scores : nullptr;
}

PanelView Assessments::viewOf(Index panel) const {
    const SharedResult result = live_.result(panel);
    return views_.contains(result) ? views_.at(result) : PanelView{result};
}

std::shared_ptr<const WrittenRows> Assessments::rows() const {
    return live_.isSettled() ? rows_.exact() : nullptr;
}

std::shared_ptr<const WrittenRows> Assessments::rowsSoFar() const {
    const std::shared_ptr<const WrittenRows>& preview = rows_.preview();
    return !rows() && preview && preview->resampling ? preview : rows();
}

void Assessments::wantRows(bool wanted) {
    rowsWanted_ = wanted;
    follow();
}

std::optional<double> Assessments::neighboursKept() const {
    return measured_ && measured_ == live_.workspace() ? neighboursKept_ : std::nullopt;
}

void Assessments::stop() {
    stopped_ = true;
    delay_.stop();
    job_.cancel();
    rows_.stop();
    emit arrived();
}

void Assessments::resume() {
    stopped_ = false;
    rows_.resume();
    follow();
}

bool Assessments::isAtRest(const SharedResult& result) const {
    const std::vector<SharedResult> shown = live_.results();
    const Index panel = std::ranges::find(shown, result) - shown.begin();
    return result && live_.isSettled(panel);
}

void Assessments::follow() {
    const Scene& scene = document_.scene();
    const SharedResult active =
        live_.isCaughtUp() ? live_.result(document_.activePanel()) : nullptr;
    rows_.follow({active, dataToScore(scene).space, scene.seed},
                 rowsWanted_ && !document_.inGesture());
    if (!live_.isSettled()) {
        stopped_ = false;
        rows_.resume();
        delay_.stop();
        if (document_.inGesture() || !isAtRest(underWay_)) {
            job_.cancel();
        }
        return;
    }
    if (!stopped_ && (!job_.isRunning() || (rowsWanted_ && !rows()))) {
        delay_.start();
    }
}

template <typename Part, typename Lacks, typename Work>
bool Assessments::startPart(std::shared_ptr<const Part> PanelView::*part, Lacks lacks, Work work) {
    const std::vector<SharedResult> shown = live_.results();
    const auto next = std::ranges::find_if(shown, [&](const SharedResult& result) {
        return result && lacks(views_.try_emplace(result, PanelView{result}).first->second);
    });
    if (next == shown.end()) {
        return false;
    }
    underWay_ = *next;
    job_.start([this, part, work, result = *next,
                seed = document_.scene().seed](const Progress& progress) {
        auto value = std::make_shared<Part>();
        try {
            yielding([&] { *value = work(*result, seed, progress.stop); });
        } catch (const InputError&) {
            // The work is past a limit. The panel then goes without.
        } catch (const std::bad_alloc&) {
            // Likewise. Failing the job would only start it again.
        }
        return [this, part, result, value] { views_.at(result).*part = value; };
    });
    return true;
}

bool Assessments::startNeighbours() {
    const SharedWorkspace workspace = live_.workspace();
    if (!workspace || !workspace->isProjected() || workspace == measured_) {
        return false;
    }
    job_.start([this, workspace](const Progress& progress) {
        std::optional<double> kept;
        try {
            kept = ballast::neighboursKept(*workspace, progress.stop);
        } catch (const std::bad_alloc&) {
            // It stays unknown, and is not tried again.
        }
        return [this, workspace, kept] {
            measured_ = workspace;
            neighboursKept_ = kept;
        };
    });
    return true;
}

void Assessments::startNext() {
    if (!live_.isSettled()) {
        return;
    }
    // The scores run at a low priority, so rows that someone is waiting for go ahead of them.
    if (rowsWanted_) {
        rows_.start();
    }
    if (job_.isRunning()) {
        return;
    }
    underWay_.reset();
    const std::vector<SharedResult> shown = live_.results();
    std::erase_if(views_, [&](const auto& entry) { return !contains(shown, entry.first); });

    using View = const PanelView&;
    const auto isExact = [](const auto& scores) { return scores && !scores->isPreview; };
    const bool showsOthers = document_.scene().shows(Layer::OtherSamples);
    const auto checkSlice = [](const PanelResult& result, Seed /*seed*/,
                               const std::stop_token& stop) { return SliceCheck(result, stop); };
    // The quickest and the most pressing come first.
    static_cast<void>(
        startPart(
            &PanelView::slice,
            [](View view) { return !view.slice && view.result->workspace->showsSlice(); },
            checkSlice) ||
        startPart(
            &PanelView::assessment,
            [](View view) { return !view.assessment && needsScorePreview(*view.result); },
            previewScores) ||
        startPart(
            &PanelView::full,
            [](View view) { return !view.full && needsFullSpacePreview(*view.result); },
            previewInFullSpace) ||
        startNeighbours() ||
        startPart(
            &PanelView::assessment, [&](View view) { return !isExact(view.assessment); }, assess) ||
        startPart(
            &PanelView::others, [&](View view) { return !view.others && showsOthers; },
            fitOtherSamples) ||
        startPart(
            &PanelView::full,
            [&](View view) { return !isExact(view.full) && hasFullerModel(*view.result); },
            assessInFullSpace));
}

} // namespace ballast
