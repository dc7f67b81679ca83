#pragma once

#include "core/pipeline/preview_share.h"
#include "core/results/panel_result.h"
#include "ui/state/job.h"

namespace ballast {

/// What a chart shows of a large table until its exact work is done: the same work on a small share
/// of the points. It does not wait for the exact picture.
template <typename Answer>
class FirstAnswer {
public:
    using Work = std::function<Answer(double share, const std::stop_token& stop)>;

    explicit FirstAnswer(std::function<void()> onArrival) : onArrival_(std::move(onArrival)) {}

    /// Starts the work, unless the result is null or small, or asks what the last one did.
    void follow(const SharedResult& result, Space space, const Work& work) {
        std::optional<Question> question;
        if (result && needsPreviews(result->workspace->working)) {
            question = {result->workspace, result->recipe, space};
        }
        if (std::exchange(question_, question) == question) {
            return;
        }
        job_.cancel();
        answer_.reset();
        if (question) {
            job_.start(
                [this, work, share = previewShare(result->workspace->working, PreviewOf::Picture)](
                    const Progress& progress) {
                    return [this,
                            answer = std::make_shared<const Answer>(work(share, progress.stop))] {
                        answer_ = answer;
                        onArrival_();
                    };
                },
                Job::Turn::AtOnce);
        }
    }

    void cancel() { job_.cancel(); }
    /// Null until it has arrived, and if the work fails. The exact work then tells why.
    const std::shared_ptr<const Answer>& answer() const { return answer_; }

private:
    using Question = std::tuple<SharedWorkspace, Recipe, Space>;

    std::function<void()> onArrival_;
    std::optional<Question> question_;
    std::shared_ptr<const Answer> answer_;
    Job job_;
};

} // namespace ballast
