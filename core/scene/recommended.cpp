#include "core/scene/recommended.h"

#include "core/evaluate/protocol.h"
#include "core/pipeline/catalogue.h"
#include "core/samplers/guide.h"

namespace ballast {

namespace {

/// Methods that are not in use get theirs on the shelf, to have them when they are chosen.
void recommendSteps(Panel& panel) {
    for (const Sampler& sampler : samplers()) {
        const Settings settings = recommendedFor(sampler.id);
        bool inUse = false;
        for (Component& step : panel.recipe.steps) {
            if (step.id == sampler.id) {
                step.settings.insert(settings.begin(), settings.end());
                inUse = true;
            }
        }
        if (!inUse && !settings.empty()) {
            panel.shelved[sampler.id].insert(settings.begin(), settings.end());
        }
    }
}

} // namespace

Settings recommendedFor(std::string_view method) {
    return findParameter(findSampler(method).parameters, guideKey.name)
               ? chosen(guideKey, Guide::SquaredHinge)
               : Settings();
}

void useRecommended(Scene& scene) {
    std::ranges::for_each(scene.panels, recommendSteps);
    if (std::exchange(scene.data.reading, recommended(scene.data.reading)) != scene.data.reading) {
        scene.view.reset();
    }
    scene.protocol[testKey] = idOf(testChoices, TestKind::Corrected);
    scene.protocol[gridsKey] = idOf(gridChoices, Grids::Fair);
    scene.protocol[spreadKey] = idOf(spreadChoices, SpreadOver::Folds);
    scene.setShown(Layer::Loadings, true);
}

} // namespace ballast
