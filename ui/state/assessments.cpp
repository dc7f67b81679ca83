#include "ui/state/assessments.h"

#include "core/base/lists.h"
#include "core/base/parallel.h"
#include "core/results/match.h"
#include "core/results/other_samples.h"
#include "core/results/slice_check.h"
#include "core/results/stages.h"
#include "core/scene/candidates.h"
#include "core/tables/workspace.h"

namespace ballast {
namespace {

/// What the work gives, at a low priority. Past a limit it is empty: failing the job would only
/// start it again.
template <typename Value, typename Work>
std::shared_ptr<const Value> unlessPastALimit(Work work) {
    try {
        auto value = std::make_shared<Value>();
        yielding([&] { *value = work(); });
        return value;
    } catch (const InputError&) {
        return std::make_shared<Value>();
    } catch (const std::bad_alloc&) {
        return std::make_shared<Value>();
    }
}

} // namespace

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
    PanelView view = views_.contains(result) ? views_.at(result) : PanelView{result};
    const Scene& scene = document_.scene();
    if (result && scene.stage == MethodStage::NewPoints &&
        marginless_.isOf(*result, withoutMarginTerm(*result), scene.seed)) {
        view.marginless = marginless_.value;
    }
    return view;
}

const Assessment* Assessments::onEveryFeature(Index panel) const {
    const PanelView view = viewOf(panel);
    return (view.result && hasFullerModel(*view.result) ? view.full : view.assessment).get();
}

const Assessment* Assessments::plain() const {
    const SharedResult result = live_.result(document_.activePanel());
    return result && plain_.isOf(*result, plainRecipeOf(*result), document_.scene().seed)
               ? plain_.value.get()
               : nullptr;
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
        const std::shared_ptr<const Part> value =
            unlessPastALimit<Part>([&] { return work(*result, seed, progress.stop); });
        return [this, part, result, value] { views_.at(result).*part = value; };
    });
    return true;
}

template <typename Value, typename Work>
bool Assessments::startCounterpart(Counterpart<Value>& counterpart,
                                   const std::optional<Recipe>& recipe, Work work) {
    const SharedResult result = live_.result(document_.activePanel());
    const Seed seed = document_.scene().seed;
    if (!recipe || counterpart.isOf(*result, recipe, seed)) {
        return false;
    }
    underWay_ = result;
    job_.start([&counterpart, work, result, recipe, seed](const Progress& progress) {
        const std::shared_ptr<const Value> value =
            unlessPastALimit<Value>([&] { return work(*result, seed, progress.stop); });
        return [&counterpart,
                next = Counterpart<Value>{std::tuple(result->workspace, *recipe, seed), value}] {
            counterpart = next;
        };
    });
    return true;
}

bool Assessments::startMarginless() {
    const SharedResult result = live_.result(document_.activePanel());
    const std::optional<Recipe> recipe = result && document_.scene().stage == MethodStage::NewPoints
                                             ? withoutMarginTerm(*result)
                                             : std::nullopt;
    return startCounterpart(
        marginless_, recipe,
        [recipe](const PanelResult& own, Seed seed, const std::stop_token& stop) {
            return computePanel(own.workspace, {*recipe}, seed, {stop});
        });
}

bool Assessments::startPlain() {
    const SharedResult result = live_.result(document_.activePanel());
    return startCounterpart(
        plain_, result && result->model ? std::optional(plainRecipeOf(*result)) : std::nullopt,
        assessPlain);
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
        startMarginless() ||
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
        startPlain() || startNeighbours() ||
        startPart(
            &PanelView::full,
            [&](View view) { return !isExact(view.full) && hasFullerModel(*view.result); },
            assessInFullSpace) ||
        startPart(
            &PanelView::assessment, [&](View view) { return !isExact(view.assessment); }, assess) ||
        startPart(
            &PanelView::others, [&](View view) { return !view.others && showsOthers; },
            fitOtherSamples));
}

} // namespace ballast
