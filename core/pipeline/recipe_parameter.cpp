#include "core/pipeline/recipe_parameter.h"

#include "core/base/lists.h"
#include "core/pipeline/catalogue.h"

#include <set>

namespace ballast {

std::string prefixOf(Slot slot) {
    if (slot.part == Part::Step) {
        return fmt::format("step{}.", slot.step + 1);
    }
    return slot.part == Part::Metric ? "metric." : "classifier.";
}

const Parameter& classifierChoice() {
    static const Parameter choice = [] {
        Parameter parameter{"id", "Classifier", "What is trained on the resampled points.",
                            classifiers().front().id};
        for (const Classifier& classifier : classifiers()) {
            parameter.choices.push_back({classifier.id, classifier.name});
        }
        return parameter;
    }();
    return choice;
}

std::optional<Value> RecipeParameter::valueIn(const Recipe& recipe) const {
    const Component& component = recipe[slot];
    if (parameter == &classifierChoice()) {
        return component.id;
    }
    const auto found = component.settings.find(parameter->key);
    return found == component.settings.end() ? parameter->defaultValue : found->second;
}

void RecipeParameter::set(Recipe& recipe, const std::optional<Value>& value) const {
    if (parameter == &classifierChoice()) {
        recipe.switchTo(slot, std::get<std::string>(value.value_or(*parameter->defaultValue)));
    } else if (const Parameter* const own =
                   findParameter(recipe.typeAt(slot).parameters, parameter->key)) {
        // Tuning may have switched to a classifier that lacks it.
        assign(recipe[slot].settings, *own, value);
    }
}

std::string RecipeParameter::label() const {
    return key == parameter->key
               ? parameter->label
               : fmt::format("{} ({})", parameter->label, key.substr(0, key.find('.')));
}

std::string RecipeParameter::describe(const Value& value) const {
    const bool ambiguous = slot.part == Part::Step && key != parameter->key;
    return (ambiguous ? fmt::format("step {}'s ", slot.step + 1) : "") +
           describeValue(*parameter, value);
}

std::vector<RecipeParameter> parametersOf(const Recipe& recipe) {
    std::vector<RecipeParameter> entries;
    std::set<std::string> taken;
    for (const Slot slot : recipe.places()) {
        if (slot.part == Part::Classifier) {
            entries.push_back({prefixOf(slot) + classifierChoice().key, slot, &classifierChoice()});
        }
        const Parameters& parameters = recipe.typeAt(slot).parameters;
        const Arguments arguments(parameters, recipe[slot].settings);
        for (const Parameter& parameter : parameters) {
            const bool bare = slot.part == Part::Step && taken.insert(parameter.key).second;
            if (arguments.affects(parameter)) {
                entries.push_back({(bare ? "" : prefixOf(slot)) + parameter.key, slot, &parameter});
            }
        }
    }
    return entries;
}

RecipeParameter findRecipeParameter(const Recipe& recipe, const std::string& key) {
    std::vector<std::string> keys;
    for (const RecipeParameter& entry : parametersOf(recipe)) {
        if (entry.isCalled(key)) {
            return entry;
        }
        keys.push_back(entry.key);
    }
    throw InputError("{} has no parameter {}; it has {}", nameOf(recipe), inQuotes(key),
                     joined(keys));
}

std::vector<std::string> describeChanges(const Recipe& recipe, Slot slot) {
    std::vector<std::string> changes;
    for (const RecipeParameter& entry : parametersOf(recipe)) {
        const std::optional<Value> value = entry.valueIn(recipe);
        if (entry.slot == slot && entry.parameter != &classifierChoice() &&
            value != entry.parameter->defaultValue) {
            changes.push_back(describeValue(*entry.parameter, *value));
        }
    }
    return changes;
}

std::string withChanges(const std::string& name, const std::vector<std::string>& changes) {
    return changes.empty() ? name : fmt::format("{} ({})", name, joined(changes));
}

std::string describeRecipe(const Recipe& recipe) {
    const std::vector<std::string> ofMetric = describeChanges(recipe, {Part::Metric});
    if (recipe.steps.size() == 1) {
        std::vector<std::string> changes = describeChanges(recipe, {Part::Step});
        changes.insert(changes.end(), ofMetric.begin(), ofMetric.end());
        return withChanges(nameOf(recipe), changes);
    }
    const std::vector<std::string> names = transformed(recipe.activePlaces(), [&](Slot slot) {
        return withChanges(recipe.typeAt(slot).name, describeChanges(recipe, slot));
    });
    return names.empty() ? nameOf(recipe) : joined(names, " + ");
}

std::string describeClassifier(const Recipe& recipe) {
    return withChanges(wordsFor(recipe.classifier).label,
                       describeChanges(recipe, {Part::Classifier}));
}

} // namespace ballast
