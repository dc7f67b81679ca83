#pragma once

#include "core/pipeline/recipe_parameter.h"
#include "core/results/assessment.h"
#include "core/scene/lessons/course.h"
#include "core/scene/lessons/steps.h"
#include "tests/core/panels.h"

// The course's lessons go by their numbers, and their steps count from 1, as the student sees them.
namespace ballast::test {

inline Scene lessonAt(const std::string& number, Index step) {
    const auto found = std::ranges::find(course(), number, &CourseLesson::number);
    Scene scene = course().at(found - course().begin()).scene;
    goToStep(scene, step - 1);
    return scene;
}

/// `changes` is what the student tries, by the keys of commands.
inline void tryOut(Scene& scene, Index panel, const Settings& changes) {
    Recipe& recipe = scene.panels.at(panel).recipe;
    for (const auto& change : changes) {
        findRecipeParameter(recipe, change.first).set(recipe, change.second);
    }
}

inline PanelResult resultOf(const Scene& scene, Index panel = 0) {
    return computePanel(prepare(scene.data, scene.seed), scene.panels.at(panel), scene.seed);
}

inline PanelResult shown(const std::string& number, Index step, Index panel = 0,
                         const Settings& changes = {}) {
    Scene scene = lessonAt(number, step);
    tryOut(scene, panel, changes);
    return resultOf(scene, panel);
}

inline Assessment assessed(const PanelResult& result) {
    return assess(result, result.workspace->seed);
}

} // namespace ballast::test
