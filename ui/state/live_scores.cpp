#include "ui/state/live_scores.h"

#include "core/evaluate/protocol.h"
#include "core/scene/candidates.h"
#include "core/tables/data_words.h"
#include "core/tables/workspace.h"

namespace ballast {

bool LiveScores::adopt(const Document& document) {
    const Scene& scene = document.scene();
    panels_ = candidatesOf(scene);
    Request next{dataToScore(scene), scene.seed, panels_, scene.protocol};
    for (Candidate& candidate : next.candidates) {
        candidate.label.clear();
        // A fixed threshold needs no new work, unless tuning goes by it.
        if (Arguments(protocolParameters(), scene.protocol)[tuneKey] == Tuning::None) {
            candidate.recipe.classifier = withoutFixedThreshold(candidate.recipe.classifier);
        }
    }
    // The test and the sd are taken of finished scores, so others need no new work.
    next.protocol.erase(testKey);
    next.protocol.erase(spreadKey);
    const std::optional<Request> last = std::exchange(request_, next);
    const bool changed = last != next;
    if (changed) {
        if (!last || last->data != next.data || last->seed != next.seed ||
            last->protocol != next.protocol) {
            earlier_.reset();
        }
        name_ = document.baseName().toStdString();
        plain_ = {};
    }
    plain_.protocol = scene.protocol;
    plain_.reference = panels_[document.activePanel()].label;
    present();
    return changed;
}

void LiveScores::present() {
    results_ = plain_;
    for (std::size_t i = 0; i < results_.outcomes.size(); ++i) {
        results_.outcomes[i] =
            results_.outcomes[i].at(fixedThresholdOf(panels_[i].recipe.classifier));
        results_.outcomes[i].label = panels_[i].label;
    }
}

LongWork::SetUp LiveScores::setUp() {
    return
        [this, request = *request_, name = name_, earlier = earlier_](const std::stop_token& stop) {
            const SharedWorkspace workspace = prepare(request.data, request.seed, {stop});
            const auto evaluation = std::make_shared<Evaluation>(
                std::vector<Experiment>{
                    {name, workspace, request.candidates, request.seed, titlesOf({workspace})[0]}},
                request.protocol);
            if (earlier) {
                evaluation->inherit(*earlier);
            }
            evaluation->preview(stop);
            return Task{std::bind_front(&Evaluation::run, evaluation),
                        [this, evaluation] { collect(evaluation); }};
        };
}

void LiveScores::collect(const std::shared_ptr<const Evaluation>& evaluation) {
    earlier_ = evaluation;
    const EvaluationResults old = std::exchange(plain_, evaluation->results());
    plain_.protocol = old.protocol;
    plain_.reference = old.reference;
    present();
}

} // namespace ballast
