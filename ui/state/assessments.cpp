#include "ui/state/assessments.h"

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

Assessments::Parts Assessments::partsOf(const SharedResult& result) const {
    return parts_.contains(result) ? parts_.at(result) : Parts();
}

const Assessment* Assessments::of(Index panel) const {
    return partsOf(live_.result(panel)).scores.get();
}

PanelView Assessments::viewOf(Index panel) const {
    const SharedResult result = live_.result(panel);
    const Parts parts = partsOf(result);
    return {.result = result,
            .assessment = (parts.scores ? parts.scores : parts.previewScores).get(),
            .others = parts.others.get(),
            .full = (parts.full ? parts.full : parts.previewFull).get(),
            .slice = parts.slice.get()};
}

std::vector<std::shared_ptr<const void>> Assessments::parts() const {
    std::vector<std::shared_ptr<const void>> all;
    for (const auto& entry : parts_) {
        const Parts& parts = entry.second;
        all.insert(all.end(), {parts.slice, parts.scores, parts.previewScores, parts.full,
                               parts.previewFull, parts.others});
    }
    return all;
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

template <typename Part, typename Wanted, typename Work>
bool Assessments::startPart(std::shared_ptr<const Part> Parts::*part, Wanted wanted, Work work) {
    const std::vector<SharedResult> shown = live_.results();
    const auto next = std::ranges::find_if(shown, [&](const SharedResult& result) {
        return result && !(partsOf(result).*part) && wanted(*result);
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
        return [this, part, result, value] { parts_[result].*part = value; };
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
    std::erase_if(parts_,
                  [&](const auto& entry) { return std::ranges::count(shown, entry.first) == 0; });

    const auto onlyIf = [](bool wanted) {
        return [wanted](const PanelResult& /*result*/) { return wanted; };
    };
    const auto checkSlice = [](const PanelResult& result, Seed /*seed*/,
                               const std::stop_token& stop) { return SliceCheck(result, stop); };
    // The quickest and the most pressing come first.
    static_cast<void>(
        startPart(
            &Parts::slice, [](const PanelResult& result) { return result.workspace->showsSlice(); },
            checkSlice) ||
        startPart(&Parts::previewScores, needsScorePreview, previewScores) ||
        startPart(&Parts::previewFull, needsFullSpacePreview, previewInFullSpace) ||
        startNeighbours() || startPart(&Parts::scores, onlyIf(true), assess) ||
        startPart(&Parts::others, onlyIf(document_.scene().shows(Layer::OtherSamples)),
                  fitOtherSamples) ||
        startPart(&Parts::full, hasFullerModel, assessInFullSpace));
}

} // namespace ballast
