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
    std::map<Baseline, Recipe> all{
        {Baseline::Nothing, plain},
        {Baseline::Weights, {{{"class-weight"}}, plain.metric, plain.classifier}}};
    if (!classesApart) {
        plain.classifier.settings[thresholdKey] = idOf(thresholdRules, ThresholdRule::Tuned);
        all[Baseline::Threshold] = plain;
    }
    std::erase_if(all, [&](const auto& entry) { return entry.second == recipe; });
    return all;
}

} // namespace ballast
