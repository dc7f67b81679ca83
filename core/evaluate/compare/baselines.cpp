#include "core/evaluate/compare/baselines.h"

#include "core/classify/decision.h"
#include "core/pipeline/catalogue.h"

#include <algorithm>

namespace ballast {

bool resamples(const Recipe& recipe) {
    return std::ranges::any_of(
        recipe.steps, [](const Component& step) { return findSampler(step.id).run != nullptr; });
}

std::array<Recipe, 2> underBothClassifiers(const Recipe& recipe) {
    Recipe strong = recipe;
    strong.classifier = {recipe.classifier.id == "boosting" ? "forest" : "boosting"};
    const Settings ofModel = withoutDecision(recipe.classifier).settings;
    std::ranges::set_difference(
        recipe.classifier.settings, ofModel,
        std::inserter(strong.classifier.settings, strong.classifier.settings.end()));
    return {recipe, strong};
}

std::map<Baseline, Recipe> baselinesOf(const Recipe& recipe, bool classesApart) {
    Recipe plain{{{"none"}}, recipe.metric, recipe.classifier};
    plain.classifier.settings.erase(thresholdKey);
    // The weights correct as much of the imbalance as the recipe's last amount does.
    Component weights{"class-weight"};
    for (const Component& step : recipe.steps) {
        if (const Parameters& parameters = findSampler(step.id).parameters;
            findParameter(parameters, ratioKey.name)) {
            assign(weights.settings,
                   *findParameter(findSampler(weights.id).parameters, ratioKey.name),
                   Arguments(parameters, step.settings)[ratioKey]);
        }
    }
    std::map<Baseline, Recipe> all{
        {Baseline::Nothing, plain},
        {Baseline::Weights, {{weights}, plain.metric, plain.classifier}}};
    if (!classesApart) {
        plain.classifier.settings[thresholdKey] = idOf(thresholdRules, ThresholdRule::Tuned);
        all[Baseline::Threshold] = plain;
    }
    std::erase_if(all, [&](const auto& entry) { return entry.second == recipe; });
    return all;
}

} // namespace ballast
