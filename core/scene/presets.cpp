#include "core/scene/presets.h"

#include "core/base/lists.h"
#include "core/base/registry.h"
#include "core/pipeline/catalogue.h"

namespace ballast {

namespace {

void putEnsemble(const MethodPreset& preset, Panel& panel) {
    if (panel.recipe.classifier.id != preset.classifier && !preset.settings.empty()) {
        panel.shelved.emplace(preset.classifier, preset.settings);
    }
    if (!findClassifier(panel.recipe.classifier.id).traits.resamples) {
        panel.displaced = panel.recipe.classifier.id;
    }
    panel.switchTo({Part::Classifier}, preset.classifier);
}

void dropEnsemble(Panel& panel) {
    if (findClassifier(panel.recipe.classifier.id).traits.resamples) {
        const std::string before = std::exchange(panel.displaced, {});
        panel.switchTo({Part::Classifier},
                       before.empty() ? defaultFor(Part::Classifier).id : before);
    }
}

} // namespace

const MethodPreset* loneEnsembleOf(const Panel& panel) {
    for (const MethodFamily& family : methodFamilies()) {
        for (const MethodPreset& preset : family.presets) {
            if (preset.classifier == panel.recipe.classifier.id &&
                preset.steps == idsOf(panel.recipe.steps) && panel.isOn(0)) {
                return &preset;
            }
        }
    }
    return nullptr;
}

void applyPreset(const MethodPreset& preset, Index step, Panel& panel) {
    if (loneEnsembleOf(panel) && step == 0 && preset.classifier.empty()) {
        dropEnsemble(panel);
    }
    if (!preset.isOneStep()) {
        panel.setSteps(preset.steps);
    } else if (step < std::ssize(panel.recipe.steps)) {
        panel.switchTo({Part::Step, step}, preset.steps[0]);
    } else if (step < mostSteps) {
        panel.addStep(preset.steps[0]);
    }
    if (!preset.classifier.empty()) {
        putEnsemble(preset, panel);
    }
}

const MethodFamily& familyOf(const Panel& panel, Index step) {
    const Recipe& recipe = panel.recipe;
    const bool resamples = findSampler(panel.stepAt(step).id).run != nullptr;
    for (const std::string& id :
         {resamples ? std::string() : recipe.classifier.id,
          resamples ? recipe.method() : std::string(), panel.stepAt(step).id}) {
        for (const MethodFamily& family : methodFamilies()) {
            if (contains(family.presets, id, &MethodPreset::id)) {
                return family;
            }
        }
    }
    return methodFamilies().front();
}

std::vector<Panel> panelsOf(const MethodFamily& family, const Panel& like, bool hasCategories) {
    std::vector<MethodPreset> presets = family.presets;
    std::erase_if(presets, [&](const MethodPreset& preset) {
        return preset.needsCategories && !hasCategories;
    });
    if (const MethodPreset& plain = methodFamilies().front().presets.front();
        presets.front().id != plain.id && std::ssize(presets) < mostPanels) {
        presets.insert(presets.begin(), plain);
    }
    presets.resize(std::min(std::ssize(presets), mostPanels));
    std::vector<Panel> panels(presets.size(), like);
    for (std::size_t i = 0; i < presets.size(); ++i) {
        // An ensemble would balance the classes a second time.
        presets[i].classifier.empty() ? dropEnsemble(panels[i])
                                      : putEnsemble(presets[i], panels[i]);
        panels[i].setSteps(presets[i].steps);
        panels[i].overlay.clear();
    }
    return panels;
}

std::vector<Panel> panelsOf(const std::vector<std::string>& methods, const Panel& like) {
    return transformed(methods, [&](const std::string& method) {
        Panel panel = like;
        dropEnsemble(panel);
        panel.setSteps({method});
        panel.overlay.clear();
        return panel;
    });
}

std::vector<Panel> usualComparison(const Panel& panel) {
    std::vector<Panel> panels = panelsOf(usualRivals(), panel);
    *std::ranges::find(panels.begin(), panels.end() - 1, panel.recipe, &Panel::recipe) = panel;
    return panels;
}

} // namespace ballast
