#include "core/scene/scene_sliders.h"

#include "core/tables/toys/toys.h"

namespace ballast {

void SceneSlider::set(Setup& setup, const Value& value) const {
    if (panel) {
        entry.set(setup.panels[*panel].recipe, value);
    } else {
        assign(std::get<Component>(setup.data.source).settings, *entry.parameter, value);
    }
}

std::vector<SceneSlider> slidersOf(const Setup& setup) {
    std::vector<SceneSlider> sliders;
    for (Index i = 0; i < std::ssize(setup.panels); ++i) {
        for (const RecipeParameter& entry : parametersOf(setup.panels[i].recipe)) {
            sliders.push_back({entry, i});
        }
    }
    if (const Component* const toy = setup.data.toy()) {
        for (const Parameter& parameter : findToy(toy->id).parameters) {
            sliders.push_back({{parameter.key, {}, &parameter}, std::nullopt});
        }
    }
    return sliders;
}

} // namespace ballast
