#include "ui/state/live_verdict.h"

#include "core/scene/candidates.h"
#include "core/tables/data_words.h"
#include "core/tables/workspace.h"

namespace ballast {

bool LiveVerdict::adopt(const Document& document) {
    const Scene& scene = document.scene();
    Scene next{{.data = dataToScore(scene),
                .seed = scene.seed,
                .panels = {{document.panel().recipe}},
                .protocol = scene.protocol}};
    next.protocol[testKey] = idOf(testChoices, TestKind::Corrected);
    if (std::exchange(request_, next) == next) {
        return false;
    }
    evaluation_.reset();
    results_ = {};
    return true;
}

Job::Work LiveVerdict::setUp() {
    return [this, scene = *request_](const Progress& progress) {
        const SharedWorkspace workspace = prepare(scene.data, scene.seed, {progress.stop});
        const Recipe& judged = scene.panels[0].recipe;
        const Experiment experiment{
            titlesOf({workspace})[0],
            workspace,
            candidatesOf(withBaselines(scene, judged, workspace->working.keepsClassesApart())),
            scene.seed,
            {},
            judged};
        const auto evaluation =
            std::make_shared<Evaluation>(std::vector{experiment}, scene.protocol);
        evaluation->preview(progress.stop);
        return [this, evaluation] {
            evaluation_ = evaluation;
            collect();
        };
    };
}

LongWork::Runner LiveVerdict::runner() const {
    return evaluation_ ? std::bind_front(&Evaluation::run, evaluation_) : Runner();
}

void LiveVerdict::collect() {
    if (evaluation_) {
        results_ = evaluation_->results();
        results_.reference = results_.outcomes.empty() ? "" : results_.outcomes[0].label;
    }
}

} // namespace ballast
