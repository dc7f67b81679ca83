#include "ui/state/live_verdict.h"

#include "core/scene/candidates.h"

namespace ballast {

bool LiveVerdict::adopt(const Document& document) {
    const Scene& scene = document.scene();
    Scene next{
        {.data = dataToScore(scene),
         .seed = scene.seed,
         .panels = {{.recipe = document.panel().recipe, .pickedCell = document.panel().pickedCell}},
         .protocol = scene.protocol}};
    next.protocol.erase(testKey);
    if (std::exchange(request_, next) == next) {
        return false;
    }
    results_ = {};
    return true;
}

LongWork::SetUp LiveVerdict::setUp() {
    return [this, scene = *request_](const std::stop_token& stop) {
        const std::shared_ptr<Evaluation> evaluation = verdictEvaluation(scene, 0, stop);
        evaluation->preview(stop);
        return Task{std::bind_front(&Evaluation::run, evaluation), [this, evaluation] {
                        results_ = evaluation->results();
                        results_.reference =
                            results_.outcomes.empty() ? "" : results_.outcomes[0].label;
                    }};
    };
}

} // namespace ballast
