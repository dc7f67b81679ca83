#include "core/results/exercises/marking.h"

#include "core/base/text.h"
#include "core/pipeline/recipe_parameter.h"
#include "core/tables/toys/toys.h"

namespace ballast {
namespace {

bool keepsToData(const Scene& scene, const LessonStep& step) {
    // Where a step offers every control, its goal is still about its own data.
    const auto names = [&](const std::string& name) {
        return step.controls && step.controls->contains(name);
    };
    const DataSpec& given = step.setup->data;
    DataSpec data = scene.data;
    if (names(idOf(controlChoices, Control::Toys)) && data.toy()) {
        return data.edits.empty();
    }
    if (auto* const toy = std::get_if<Component>(&data.source); toy && given.toy()) {
        for (const Parameter& parameter : findToy(toy->id).parameters) {
            if (const Settings& usual = given.toy()->settings; names(parameter.key)) {
                assign(toy->settings, parameter,
                       usual.contains(parameter.key) ? std::optional(usual.at(parameter.key))
                                                     : std::nullopt);
            }
        }
    }
    const bool samePoints =
        data.source == given.source && data.edits == given.edits &&
        (scene.seed == step.setup->seed || names(idOf(controlChoices, Control::Seed)));
    return samePoints &&
           (data.reading == given.reading || names(idOf(controlChoices, Control::Preparation)));
}

/// Whether the step's controls can turn `given` into `recipe`.
bool isWithinReach(const Recipe& recipe, const Recipe& given, const Lesson& offer) {
    const bool partsAllowed =
        (recipe.method() == given.method() || offer.offers(Control::Methods)) &&
        (recipe.metric.id == given.metric.id || offer.offers(Control::MetricChoice)) &&
        (recipe.classifier.id == given.classifier.id || offer.offers(Control::ClassifierChoice));
    return partsAllowed &&
           std::ranges::all_of(parametersOf(recipe), [&](const RecipeParameter& entry) {
               return offer.offers(entry.slot.part, *entry.parameter) ||
                      entry.valueIn(recipe) == entry.valueIn(given);
           });
}

std::string objectionTo(const Scene& scene, const Recipe& recipe) {
    const LessonStep& step = *scene.lesson.current();
    if (!step.setup) {
        return "";
    }
    if (!keepsToData(scene, step)) {
        return "The goal counts only on the step's own data.";
    }
    const Lesson offer{.controls = step.controls};
    const std::vector<Panel>& given = step.setup->panels;
    const bool reached = isWithinReach(
        recipe, given[std::min(step.activePanel, std::ssize(given) - 1)].recipe, offer);
    return reached ? "" : "The goal counts only with the controls that the step offers.";
}

std::string describeGoalResponse(const Exercise& exercise, const Response& response) {
    if (!response.reachedWith) {
        return "The goal is not met.";
    }
    const std::vector<Panel>& panels = response.reachedWith->panels;
    const Recipe& recipe = panels[std::min(response.panel, std::ssize(panels) - 1)].recipe;
    std::vector<std::string> scores;
    for (std::size_t i = 0; i < response.scores.size(); ++i) {
        scores.push_back(
            fmt::format("{} {:.3f}", labelOf(exercise.goal[i].score), response.scores[i]));
    }
    return fmt::format("Goal met by {} with {}. {}.", describeRecipe(recipe),
                       describeClassifier(recipe), joined(scores));
}

bool choseRightly(const Exercise& exercise, const Response& response) {
    return !response.choices.empty() && response.choices.back() == exercise.rightChoice;
}

} // namespace

std::string describeTarget(const Target& target) {
    return fmt::format("{}{} at {} {}", labelOf(target.score),
                       target.score == Score::Sensitivity ? " (recall)" : "",
                       target.isLeast ? "least" : "most", formatExact(target.value));
}

Index goalPanelOf(const Scene& scene) {
    return std::min(scene.lesson.current()->activePanel, std::ssize(scene.panels) - 1);
}

GoalCheck checkGoal(const Scene& scene, const Assessment& assessment) {
    const Index panel = goalPanelOf(scene);
    const std::vector<Target>& goal = scene.lesson.current()->exercise.goal;
    if (!assessment.unseen) {
        return {std::vector(goal.size(), noScore), "There are too few points to score."};
    }
    const Outcome outcome = assessment.unseen->at(scene.panels[panel].threshold());
    GoalCheck check{{},
                    assessment.leaked ? "Leaked scores do not count."
                                      : objectionTo(scene, scene.panels[panel].recipe)};
    check.isMet = check.objection.empty() && !goal.empty();
    for (const Target& target : goal) {
        check.scores.push_back(outcome.overall(target.score));
        check.isMet = check.isMet && target.isMetBy(check.scores.back());
    }
    return check;
}

std::vector<std::string> describeResponse(const Exercise& exercise, const Response& response) {
    std::vector<std::string> lines;
    if (!exercise.goal.empty()) {
        lines.push_back(describeGoalResponse(exercise, response));
    }
    if (!response.choices.empty()) {
        lines.push_back(fmt::format("{}, at try {}.",
                                    choseRightly(exercise, response) ? "Right" : "Wrong",
                                    response.choices.size()));
    }
    if (response.sawHint) {
        lines.emplace_back("The hint was opened.");
    }
    if (response.sawSolution) {
        lines.emplace_back("The solution was opened.");
    }
    return lines;
}

bool isDone(const Exercise& exercise, const Response& response) {
    return response.sawSolution || ((exercise.goal.empty() || response.reachedWith) &&
                                    (exercise.choices.empty() || choseRightly(exercise, response)));
}

std::string describeProgress(const Lesson& lesson) {
    Index marked = 0;
    Index right = 0;
    Index open = 0;
    Index written = 0;
    for (Index step = 0; step < std::ssize(lesson.steps); ++step) {
        const Exercise& exercise = lesson.steps[step].exercise;
        const Response response = lesson.responseAt(step);
        marked += static_cast<Index>(!exercise.goal.empty()) +
                  static_cast<Index>(!exercise.choices.empty());
        right += static_cast<Index>(response.reachedWith.has_value()) +
                 static_cast<Index>(choseRightly(exercise, response));
        open += static_cast<Index>(exercise.asks() && exercise.choices.empty());
        written += static_cast<Index>(!response.words.empty());
    }
    std::vector<std::string> parts;
    if (marked > 0) {
        parts.push_back(fmt::format("{} of {} solved", right, marked));
    }
    if (open > 0) {
        parts.push_back(fmt::format("{} of {} answered in words", written, open));
    }
    return joined(parts);
}

} // namespace ballast
