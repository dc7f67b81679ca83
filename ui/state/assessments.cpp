#include "ui/state/assessments.h"

#include "core/base/parallel.h"
#include "core/results/first_fold.h"
#include "core/results/match.h"
#include "core/results/other_samples.h"
#include "core/results/slice_check.h"
#include "core/scene/candidates.h"
#include "core/tables/workspace.h"

namespace ballast {

namespace {

template <typename Known>
auto partFor(const Known& known, const SharedResult& result) {
    const auto found = known.find(result);
    return found == known.end() ? nullptr : found->second.get();
}

} // namespace

Assessments::Assessments(const Document& document, const LiveResults& live)
    : document_(document), live_(live) {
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
    return partFor(known_, live_.result(panel));
}

PanelView Assessments::viewOf(Index panel) const {
    const SharedResult result = live_.result(panel);
    return {.result = result,
            .assessment = partFor(known_.contains(result) ? known_ : rough_, result),
            .others = partFor(others_, result),
            .full = partFor(full_.contains(result) ? full_ : roughFull_, result),
            .slice = partFor(slices_, result),
            .fold = partFor(folds_, result)};
}

std::vector<std::shared_ptr<const void>> Assessments::parts() const {
    std::vector<std::shared_ptr<const void>> all;
    const auto add = [&](const auto&... known) {
        (std::ranges::transform(known, std::back_inserter(all),
                                [](const auto& entry) { return entry.second; }),
         ...);
    };
    add(slices_, known_, rough_, others_, full_, roughFull_, folds_);
    return all;
}

std::shared_ptr<const WrittenRows> Assessments::rows() const {
    const bool current = rows_ && live_.isSettled() &&
                         rowsOf_ == live_.result(document_.activePanel()) &&
                         rows_->space == dataToScore(document_.scene()).space;
    return current ? rows_ : nullptr;
}

std::shared_ptr<const WrittenRows> Assessments::rowsSoFar() const {
    const std::shared_ptr<const WrittenRows>& first = firstRows_.answer();
    return !rows() && first && first->resampling ? first : rows();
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
    firstRows_.cancel();
    emit arrived();
}

void Assessments::resume() {
    stopped_ = false;
    follow();
}

bool Assessments::isAtRest(const SharedResult& result) const {
    const std::vector<SharedResult> shown = live_.results();
    const Index panel = std::ranges::find(shown, result) - shown.begin();
    return result && live_.isSettled(panel);
}

void Assessments::follow() {
    const SharedResult answer = rowsWanted_ && !rows() ? live_.activeAnswer() : nullptr;
    const Space space = dataToScore(document_.scene()).space;
    firstRows_.follow(
        answer, space,
        [answer, space, seed = document_.scene().seed](double share, const std::stop_token& stop) {
            return writtenRowsOf(answer, space, seed, stop, share);
        });
    if (!live_.isSettled()) {
        stopped_ = false;
        delay_.stop();
        if (document_.inGesture() || !isAtRest(underWay_)) {
            job_.cancel();
        }
        return;
    }
    // Rows that someone is waiting for go ahead of whatever else is under way.
    const std::pair wanted(live_.result(document_.activePanel()), space);
    if (rowsWanted_ && wanted.first && !rows() && rowsUnderWay_ != wanted) {
        job_.cancel();
    }
    if (!job_.isRunning() && !stopped_) {
        delay_.start();
    }
}

template <typename Part, typename Wanted, typename Work>
bool Assessments::startPart(ByResult<Part>& known, Wanted wanted, Work work) {
    const std::vector<SharedResult> shown = live_.results();
    const auto next = std::ranges::find_if(shown, [&](const SharedResult& result) {
        return result && !known.contains(result) && wanted(*result);
    });
    if (next == shown.end()) {
        return false;
    }
    underWay_ = *next;
    job_.start([&known, work, result = *next](const Progress& progress) {
        auto part = std::make_shared<Part>();
        try {
            yielding([&] { *part = work(*result, progress.stop); });
        } catch (const InputError&) {
            // The work is past a limit. The panel then goes without.
        } catch (const std::bad_alloc&) {
            // Likewise. Failing the job would only start it again.
        }
        return [&known, result, part] { known[result] = part; };
    });
    return true;
}

bool Assessments::startRows() {
    const SharedResult result = live_.result(document_.activePanel());
    if (!rowsWanted_ || !result || rows()) {
        return false;
    }
    const Space space = dataToScore(document_.scene()).space;
    rowsUnderWay_.emplace(result, space);
    job_.start([this, result, space, seed = document_.scene().seed](const Progress& progress) {
        return [this, result,
                rows = std::make_shared<const WrittenRows>(
                    writtenRowsOf(result, space, seed, progress.stop))] {
            rowsOf_ = result;
            rows_ = rows;
        };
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
    underWay_.reset();
    if (!live_.isSettled()) {
        return;
    }
    const std::vector<SharedResult> shown = live_.results();
    const auto isGone = [&](const auto& entry) {
        return std::ranges::count(shown, entry.first) == 0;
    };
    std::erase_if(slices_, isGone);
    std::erase_if(known_, isGone);
    std::erase_if(rough_, isGone);
    std::erase_if(others_, isGone);
    std::erase_if(full_, isGone);
    std::erase_if(roughFull_, isGone);
    std::erase_if(folds_, isGone);
    rowsUnderWay_.reset();
    if (!rows()) {
        rows_.reset();
        rowsOf_.reset();
    }

    const auto seeded = [seed = document_.scene().seed](auto work) {
        return [seed, work](const PanelResult& result, const std::stop_token& stop) {
            return work(result, seed, stop);
        };
    };
    const auto onlyIf = [](bool wanted) {
        return [wanted](const PanelResult& /*result*/) { return wanted; };
    };
    const auto checkSlice = [](const PanelResult& result, const std::stop_token& stop) {
        return SliceCheck(result, stop);
    };
    // The quickest and the most pressing come first.
    static_cast<void>(
        startPart(
            slices_, [](const PanelResult& result) { return result.workspace->showsSlice(); },
            checkSlice) ||
        startPart(rough_, needsRoughScores, seeded(assessRoughly)) || startRows() ||
        startPart(roughFull_, needsRoughFullScores, seeded(assessRoughlyInFullSpace)) ||
        startPart(folds_, onlyIf(document_.scene().shows(Layer::FirstFold)),
                  seeded(fitFirstFold)) ||
        startNeighbours() || startPart(known_, onlyIf(true), seeded(assess)) ||
        startPart(others_, onlyIf(document_.scene().shows(Layer::OtherSamples)),
                  seeded(fitOtherSamples)) ||
        startPart(full_, hasFullerModel, seeded(assessInFullSpace)));
}

} // namespace ballast
