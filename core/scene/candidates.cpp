#include "core/scene/candidates.h"

#include "core/base/lists.h"
#include "core/evaluate/compare/baselines.h"
#include "core/evaluate/protocol.h"
#include "core/tables/data_words.h"
#include "core/tables/given_names.h"
#include "core/tables/workspace.h"

#include <algorithm>

namespace ballast {
namespace {

std::string labelOfPanel(const Panel& panel, const DataSpec& data, bool namesClassifier) {
    if (!panel.title.empty()) {
        return panel.title;
    }
    const std::string label =
        panel.recipe.givenFile() ? nameOn(data, panel.recipe) : describeRecipe(panel.recipe);
    return namesClassifier ? label + ", " + describeClassifier(panel.recipe) : label;
}

} // namespace

DataSpec dataToScore(const Scene& scene) {
    DataSpec data = scene.data;
    data.space = Arguments(protocolParameters(), scene.protocol)[spaceKey];
    return data;
}

std::vector<Candidate> candidatesOf(const Scene& scene) {
    std::vector<Candidate> candidates;
    std::vector<std::string> labels;
    for (const Panel& panel : scene.panels) {
        labels.push_back(
            numberedApart(labelOfPanel(panel, scene.data, !shareClassifier(scene.panels)), labels));
        candidates.push_back(
            {labels.back(), panel.recipe, usualGrid(panel.recipe, gridsOf(scene.protocol))});
    }
    return candidates;
}

Scene withBaselines(Scene scene, const Recipe& judged, bool classesApart) {
    if (!resamples(judged)) {
        throw InputError("there is no resampling to judge; choose a method");
    }
    const auto add = [&](const Recipe& recipe) {
        if (!contains(scene.panels, recipe, &Panel::recipe)) {
            scene.panels.push_back({recipe});
        }
    };
    for (const Recipe& recipe : underBothClassifiers(judged)) {
        add(recipe);
        for (const auto& baseline : baselinesOf(recipe, classesApart)) {
            add(baseline.second);
        }
    }
    return scene;
}

std::shared_ptr<Evaluation> verdictEvaluation(const Scene& scene, Index panel,
                                              const std::stop_token& stop) {
    const Panel& judged = scene.panels[panel];
    const Scene alone{
        {.data = scene.data, .panels = {{.recipe = judged.recipe}}, .protocol = scene.protocol}};
    const SharedWorkspace workspace = prepare(dataToScore(scene), scene.seed, {stop});
    const Experiment experiment{
        titlesOf({workspace})[0],
        workspace,
        candidatesOf(withBaselines(alone, judged.recipe, workspace->working.keepsClassesApart())),
        scene.seed,
        {},
        judged.recipe,
        judged.isPickedFromSweep()};
    Settings protocol = scene.protocol;
    protocol[testKey] = idOf(testChoices, TestKind::Corrected);
    return std::make_shared<Evaluation>(std::vector{experiment}, protocol);
}

} // namespace ballast
