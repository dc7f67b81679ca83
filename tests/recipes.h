#pragma once

#include "core/options/options.h"

namespace ballast::test {

/// The panel that `--method METHOD` and the other options give.
inline Panel panelOf(const std::string& method, OptionValues options = {}) {
    Scene scene;
    options.emplace("method", method);
    applyOptions(options, scene);
    return scene.panels[0];
}

inline Recipe recipeOf(const std::string& method, OptionValues options = {}) {
    return panelOf(method, std::move(options)).recipe;
}

/// The method, as for `--method`. One that trains for long is told to stop soon.
inline std::string quick(const ComponentType& sampler) {
    return sampler.id + (findParameter(sampler.parameters, "steps") ? ":steps=30" : "");
}

/// Those of the panel's first step.
inline Settings& settingsOf(Panel& panel) {
    return panel.recipe.steps[0].settings;
}

inline const Settings& settingsOf(const Panel& panel) {
    return panel.recipe.steps[0].settings;
}

} // namespace ballast::test
