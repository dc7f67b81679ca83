#include "core/scene/lessons/steps.h"

#include "core/base/lists.h"
#include "core/pipeline/catalogue.h"
#include "core/pipeline/recipe_parameter.h"
#include "core/scene/files/columns_in_use.h"
#include "core/tables/toys/toys.h"

namespace ballast {
namespace {

void takeSettings(Component& component, const Component* from) {
    component.settings = from && from->id == component.id ? from->settings : Settings();
}

void takeSettings(Recipe& recipe, const Recipe& from) {
    for (std::size_t step = 0; step < recipe.steps.size(); ++step) {
        takeSettings(recipe.steps[step], step < from.steps.size() ? &from.steps[step] : nullptr);
    }
    takeSettings(recipe.metric, &from.metric);
    takeSettings(recipe.classifier, &from.classifier);
}

} // namespace

void goToStep(Scene& scene, Index step) {
    scene.lesson.step = step;
    const LessonStep& next = scene.lesson.steps[step];
    scene.lesson.controls = next.controls;
    if (next.setup) {
        scene.setup() = *next.setup;
    }
}

void endLesson(Scene& scene) {
    scene.lesson = {};
    for (Panel& panel : scene.panels) {
        panel.leaks = false;
    }
}

Scene withStepSettings(const Scene& scene) {
    const Setup& step = scene.lesson.current()->setup.value();
    Scene home{scene.setup()};
    home.seed = step.seed;
    home.protocol = step.protocol;
    home.sweep = step.sweep;
    if (auto* const toy = std::get_if<Component>(&home.data.source)) {
        takeSettings(*toy, step.data.toy());
    }
    for (std::size_t panel = 0; panel < home.panels.size(); ++panel) {
        takeSettings(home.panels[panel].recipe,
                     step.panels[std::min(panel, step.panels.size() - 1)].recipe);
    }
    return home;
}

Scene withoutTrialAnswers(Scene scene) {
    if (scene.lesson.student.empty()) {
        scene.lesson.responses.clear();
    }
    return scene;
}

Scene copyForStudents(Scene scene) {
    scene.lesson.student.clear();
    scene.lesson.responses.clear();
    for (LessonStep& step : scene.lesson.steps) {
        step.exercise.solution.clear();
    }
    goToStep(scene, 0);
    return withColumnsInUse(scene);
}

std::vector<Choice> controlsFor(const Setup& setup) {
    std::vector<Choice> all;
    const auto add = [&](const std::string& name, const std::string& label) {
        if (!contains(all, name, &Choice::id)) {
            all.push_back({name, label});
        }
    };
    for (const Panel& panel : setup.panels) {
        for (const RecipeParameter& entry : parametersOf(panel.recipe)) {
            const Parameter& parameter = *entry.parameter;
            if (&parameter == &classifierChoice()) {
                continue;
            }
            const bool decides =
                entry.slot.part == Part::Classifier && isDecisionParameter(parameter);
            add(controlNameOf(entry.slot.part, parameter),
                (decides ? "" : panel.recipe.typeAt(entry.slot).name + ": ") + parameter.label);
        }
    }
    for (const Named<Control>& control : controlChoices) {
        add(std::string(control.id), std::string(control.label));
    }
    if (const Component* const toy = setup.data.toy()) {
        for (const Parameter& parameter : findToy(toy->id).parameters) {
            add(parameter.key, "Toy: " + parameter.label);
        }
    }
    return all;
}

// Responses go by their step's place, so none outlasts a change of order.

void insertStep(Lesson& lesson, LessonStep step) {
    lesson.step = lesson.steps.empty() ? 0 : lesson.step + 1;
    lesson.steps.insert(lesson.steps.begin() + lesson.step, std::move(step));
    lesson.responses.clear();
}

void moveLessonStep(Lesson& lesson, Index from, Index to) {
    LessonStep step = std::move(lesson.steps[from]);
    lesson.steps.erase(lesson.steps.begin() + from);
    lesson.steps.insert(lesson.steps.begin() + to, std::move(step));
    lesson.step = to;
    lesson.responses.clear();
}

void removeLessonStep(Lesson& lesson, Index step) {
    lesson.steps.erase(lesson.steps.begin() + step);
    lesson.step = std::max<Index>(std::min(step, std::ssize(lesson.steps) - 1), 0);
    lesson.responses.clear();
}

} // namespace ballast
