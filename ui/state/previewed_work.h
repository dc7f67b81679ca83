#pragma once

#include "core/pipeline/preview_share.h"
#include "core/results/panel_result.h"
#include "ui/jobs/job.h"

namespace ballast {

/// What a chart needs of a panel's result. On a large table a preview stands in until the exact
/// value arrives, and it does not wait for the exact picture.
template <typename Value>
class PreviewedWork {
public:
    struct Request {
        /// Null asks for nothing.
        SharedResult result;
        Space space = Space::Full;
        Seed seed = 0;

        bool operator==(const Request&) const = default;
    };
    using Work = std::function<Value(const Request&, const std::stop_token&, double share)>;
    using Shared = std::shared_ptr<const Value>;

    PreviewedWork(Work work, std::function<void()> onArrival)
        : work_(std::move(work)), onArrival_(std::move(onArrival)) {}

    /// Drops the exact work of any other request, and says if there was one. A preview lasts from
    /// a picture's preview to its exact result, while it is wanted.
    bool follow(const Request& request, bool wantsPreview) {
        const SharedResult& result = request.result;
        std::optional<Subject> subject;
        if (wantsPreview && result && needsPreviews(result->workspace->working)) {
            subject = {result->workspace, result->recipe, request.space, request.seed};
        }
        if (std::exchange(previewed_, subject) != subject) {
            preview_.drop();
            if (subject) {
                run(preview_, request,
                    previewShare(result->workspace->working, PreviewOf::Picture));
            }
        }
        if (std::exchange(request_, request) == request) {
            return false;
        }
        exact_.drop();
        state_ = State::Waiting;
        return true;
    }

    /// Starts the exact work, unless it has begun or been stopped.
    void start() {
        if (request_.result && state_ == State::Waiting) {
            state_ = State::Begun;
            run(exact_, request_, 1);
        }
    }

    void stop() {
        state_ = isRunning() ? State::Stopped : state_;
        preview_.job.cancel();
        exact_.job.cancel();
    }

    void resume() { state_ = isStopped() ? State::Waiting : state_; }
    bool isRunning() const { return exact_.job.isRunning(); }
    bool isStopped() const { return state_ == State::Stopped; }

    /// Each is null until it has arrived, and if its work fails.
    const Shared& exact() const { return exact_.value; }
    const Shared& preview() const { return preview_.value; }

private:
    enum class State { Waiting, Begun, Stopped };
    using Subject = std::tuple<SharedWorkspace, Recipe, Space, Seed>;
    struct Pass {
        Job job;
        Shared value;

        void drop() {
            job.cancel();
            value.reset();
        }
    };

    void run(Pass& pass, const Request& request, double share) {
        pass.job.start(
            [this, &pass, work = work_, request, share](const Progress& progress) {
                return
                    [this, &pass,
                     value = std::make_shared<const Value>(work(request, progress.stop, share))] {
                        pass.value = value;
                        onArrival_();
                    };
            },
            share < 1 ? Job::Turn::AtOnce : Job::Turn::Queued);
    }

    Work work_;
    std::function<void()> onArrival_;
    Request request_;
    State state_ = State::Waiting;
    std::optional<Subject> previewed_;
    Pass preview_;
    Pass exact_;
};

} // namespace ballast
