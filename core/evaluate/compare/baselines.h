#pragma once

#include "core/pipeline/recipe.h"

namespace ballast {

// The baselines that a resampling recipe has to beat before it can be said to help.

enum class Baseline { Nothing, Weights, Threshold };
inline constexpr std::array baselineChoices{
    Named<Baseline>{Baseline::Nothing, "none", "doing nothing"},
    Named<Baseline>{Baseline::Weights, "class-weight", "class weights"},
    Named<Baseline>{Baseline::Threshold, "tuned-threshold", "a tuned threshold"}};

/// Whether some step of it adds, removes or weighs rows.
bool resamples(const Recipe& recipe);

/// The recipe under its own classifier, and under a strong one: boosting, or if that is its own,
/// the random forest.
std::array<Recipe, 2> underBothClassifiers(const Recipe& recipe);

/// They keep its metric, its model and its calibration, and none is the recipe itself. Classes that
/// are kept apart have no threshold to tune.
std::map<Baseline, Recipe> baselinesOf(const Recipe& recipe, bool classesApart);

} // namespace ballast
