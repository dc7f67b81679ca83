#pragma once

#include "core/pipeline/recipe_parameter.h"
#include "core/scene/setup.h"

namespace ballast {

/// A parameter of a panel's recipe, or of the toy.
struct SceneSlider {
    RecipeParameter entry;
    /// None for one of the toy's, which is in no recipe.
    std::optional<Index> panel;

    void set(Setup& setup, const Value& value) const;
};

/// Those of each panel in turn, and then the toy's.
std::vector<SceneSlider> slidersOf(const Setup& setup);

} // namespace ballast
