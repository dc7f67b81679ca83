#include "ui/state/live_verdict.h"

#include "core/scene/candidates.h"
#include "core/tables/data_words.h"
#include "core/tables/workspace.h"

namespace ballast {

bool LiveVerdict::adopt(const Document& document) {
    const Scene& scene = document.scene();
    Scene next{
        {.data = dataToScore(scene),
         .seed = scene.seed,
         .panels = {{.recipe = document.panel().recipe, .pickedCell = document.panel().pickedCell}},
         .protocol = scene.protocol}};
    next.protocol[testKey] = idOf(testChoices, TestKind::Corrected);
    if (std::exchange(request_, next) == next) {
        return false;
    }
    results_ = {};
    return true;
}

LongWork::SetUp LiveVerdict::setUp() {
    return [this, scene = *request_](const std::stop_token& stop) {
        const SharedWorkspace workspace = prepare(scene.data, scene.seed, {stop});
        const Recipe& judged = scene.panels[0].recipe;
        const Experiment experiment{
            titlesOf({workspace})[0],
            workspace,
            candidatesOf(withBaselines(scene, judged, workspace->working.keepsClassesApart())),
            scene.seed,
            {},
            judged,
            scene.panels[0].isPickedFromSweep()};
        const auto evaluation =
            std::make_shared<Evaluation>(std::vector{experiment}, scene.protocol);
        evaluation->preview(stop);
        return Task{std::bind_front(&Evaluation::run, evaluation), [this, evaluation] {
                        results_ = evaluation->results();
                        results_.reference =
                            results_.outcomes.empty() ? "" : results_.outcomes[0].label;
                    }};
    };
}

} // namespace ballast
