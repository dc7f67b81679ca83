#include "core/options/recipe_options.h"

#include "core/base/lists.h"
#include "core/io/case_folding.h"
#include "core/io/parse_setting.h"
#include "core/pipeline/catalogue.h"
#include "core/pipeline/recipe_parameter.h"
#include "core/samplers/basic/given.h"
#include "core/samplers/sampler.h"
#include "core/scene/files/component_text.h"
#include "core/scene/files/open.h"
#include "core/scene/given_panels.h"

#include <algorithm>

namespace ballast {
namespace {

constexpr std::array partNames{Named<Part>{Part::Step, "method", ""},
                               Named<Part>{Part::Metric, "metric", ""},
                               Named<Part>{Part::Classifier, "classifier", ""}};

/// An assignment, with the prefix of its key made out.
struct Addressed {
    Part part = Part::Step;
    /// Set if the key names one step.
    std::optional<Index> step{};
    /// Empty if the value is the id of the component to put there.
    std::string key{};
    std::string value{};

    bool reaches(Slot slot) const {
        return slot.part == part && (part != Part::Step || !step || step == slot.step);
    }
};

Addressed address(const Assignment& assignment) {
    const std::string& key = assignment.key;
    for (const Part part : {Part::Metric, Part::Classifier}) {
        const std::string prefix = prefixOf({part});
        if (key == idOf(partNames, part) ||
            (part == Part::Classifier && key == prefix + classifierChoice().key)) {
            return {part, {}, "", folded(assignment.value)};
        }
        if (key.starts_with(prefix) && key != prefix) {
            return {part, {}, key.substr(prefix.size()), assignment.value};
        }
    }
    for (Index step = 0; step < mostSteps; ++step) {
        if (const std::string prefix = prefixOf({Part::Step, step});
            key.starts_with(prefix) && key != prefix) {
            return {Part::Step, step, key.substr(prefix.size()), assignment.value};
        }
    }
    if (key.empty()) {
        throw InputError("expected KEY=VALUE, not {}", inQuotes('=' + assignment.value));
    }
    return {Part::Step, {}, key, assignment.value};
}

/// Those of `--set`.
std::vector<Addressed> sharedSettings(const OptionValues& options) {
    return transformed(itemsOf(options, opt::set),
                       [](const std::string& item) { return address(parseAssignment(item)); });
}

/// Those within one `--method`. A bare key belongs to the step that it follows.
std::vector<Addressed> ownSettings(const std::string& method) {
    std::vector<Addressed> all;
    const std::vector<TypedComponent> steps = parseChain(method);
    for (Index step = 0; step < std::ssize(steps); ++step) {
        for (const Assignment& assignment : steps[step].assignments) {
            Addressed& setting = all.emplace_back(address(assignment));
            if (setting.part == Part::Step && setting.step.value_or(step) != step) {
                throw InputError("{} belongs after the id of that step", assignment.key);
            }
            setting.step = step;
            if (setting.key.empty() && std::ranges::any_of(all, [&](const Addressed& other) {
                    return other.key.empty() && other.part == setting.part && other.step != step &&
                           other.value != setting.value;
                })) {
                throw InputError("a chain has one {}, and {} names two",
                                 idOf(partNames, setting.part), inQuotes(method));
            }
        }
    }
    return all;
}

/// Gives each panel the metric and the classifier that its own `--method` names.
void chooseOwnParts(const OptionValues& options, Scene& scene) {
    const std::vector<std::string> methods = allOf(options, opt::method);
    for (std::size_t i = 0; i < methods.size(); ++i) {
        for (const Addressed& setting : ownSettings(methods[i])) {
            if (setting.key.empty()) {
                scene.panels[i].recipe.switchTo({setting.part}, setting.value);
            }
        }
    }
}

/// Throws InputError if the component there lacks the key.
void setAt(Slot slot, const Addressed& setting, Recipe& recipe) {
    const std::string& id = recipe[slot].id;
    assign(recipe[slot].settings, recipe.typeAt(slot).parameters,
           slot.part == Part::Step ? id : fmt::format("the {} {}", idOf(partNames, slot.part), id),
           setting.key, setting.value);
}

/// If the key is another component's, the error says how to reach that one.
void setOwn(const Addressed& setting, Recipe& recipe) {
    const Slot slot{setting.part, setting.part == Part::Step ? *setting.step : 0};
    if (slot.part == Part::Step && !findParameter(recipe.typeAt(slot).parameters, setting.key)) {
        for (const RecipeParameter& entry : parametersOf(recipe)) {
            if (entry.parameter->key == setting.key) {
                throw InputError("{} has no parameter {}; for that of {}, write {}={}",
                                 recipe[slot].id, inQuotes(setting.key), recipe[entry.slot].id,
                                 entry.slot.part == Part::Step
                                     ? recipe[entry.slot].id + ':' + setting.key
                                     : entry.key,
                                 setting.value);
            }
        }
    }
    setAt(slot, setting, recipe);
}

/// Throws InputError, with the way to write what was probably meant, if the id is no method's.
void checkStep(const std::string& id) {
    for (const Part part : {Part::Metric, Part::Classifier}) {
        if (contains(typesFor(part), id, &ComponentType::id)) {
            const bool resamples = part == Part::Classifier && findClassifier(id).traits.resamples;
            throw InputError("{0} is a {1}, and no method; give it as in {2}:{1}={0}", id,
                             idOf(partNames, part), resamples ? "none" : "smote");
        }
    }
    try {
        findType(Part::Step, id);
    } catch (const InputError& error) {
        throw InputError("{}. A chain has a + between its steps, as in smote+tomek", error.what());
    }
}

/// Sets the key in the components of each panel that have it: in all, or only in the first.
void setWhereKnown(const Addressed& setting, bool onlyFirst, Scene& scene) {
    bool known = false;
    for (Panel& panel : scene.panels) {
        for (const Slot slot : panel.recipe.places()) {
            if (setting.reaches(slot) &&
                findParameter(panel.recipe.typeAt(slot).parameters, setting.key)) {
                setAt(slot, setting, panel.recipe);
                known = true;
                if (onlyFirst) {
                    break;
                }
            }
        }
    }
    if (setting.step && !known) {
        throw InputError("no method has a step {} with a parameter {}", *setting.step + 1,
                         inQuotes(setting.key));
    }
    // One script may loop over methods with the same options, so another method's key is no error.
    for (const ComponentType* const type : typesFor(setting.part)) {
        if (const Parameter* const parameter = findParameter(type->parameters, setting.key);
            parameter && !known) {
            parseValue(*parameter, setting.value);
            known = true;
        }
    }
    if (!known) {
        throw InputError("no {} has a parameter {}; `ballast methods` lists them",
                         idOf(partNames, setting.part), inQuotes(setting.key));
    }
}

void addAsSettings(Part part, const Component& component, Settings& settings) {
    if (part == Part::Classifier || component != defaultFor(part)) {
        settings[idOf(partNames, part)] = component.id;
    }
    for (const auto& entry : component.settings) {
        settings[prefixOf({part}) + entry.first] = entry.second;
    }
}

} // namespace

void applyMethods(const GivenOption& given, Scene& scene) {
    const std::vector<Panel> existing = std::exchange(scene.panels, {});
    for (const std::string& method : allOf(given.all, given.name)) {
        const std::vector<std::string> ids = idsOf(parseChain(method));
        std::ranges::for_each(ids, checkStep);
        // A scene's own settings for a method still hold when the method is named again.
        const auto same = std::ranges::find(
            existing, ids, [](const Panel& panel) { return idsOf(panel.recipe.steps); });
        scene.panels.emplace_back(same == existing.end() ? existing.front() : *same).setSteps(ids);
    }
    chooseOwnParts(given.all, scene);
}

void applyMethodSettings(const GivenOption& given, Scene& scene) {
    const std::vector<std::string> methods = allOf(given.all, given.name);
    for (std::size_t i = 0; i < methods.size(); ++i) {
        Recipe& recipe = scene.panels[i].recipe;
        for (const Addressed& setting : ownSettings(methods[i])) {
            if (setting.key == "file" && setting.part == Part::Step &&
                recipe.steps[*setting.step].id == givenSampler().id) {
                recipe.steps[*setting.step] =
                    keepGivenTable(openSecondTable(setting.value, dialectOf(given.all)), scene);
            } else if (!setting.key.empty()) {
                setOwn(setting, recipe);
            }
        }
        if (const std::optional<Index> file = recipe.givenFile();
            file &&
            (*file >= std::ssize(scene.data.givenTables) || !scene.data.givenTables[*file])) {
            throw InputError("given needs its rows, as in given:file=ROWS.csv");
        }
    }
}

void applyToAllPanels(Part part, const GivenOption& given, Scene& scene) {
    const TypedComponent typed = parseComponent(given.last());
    for (Panel& panel : scene.panels) {
        panel.recipe.switchTo({part}, typed.id);
        for (const Assignment& assignment : typed.assignments) {
            const Addressed setting =
                address({prefixOf({part}) + assignment.key, assignment.value});
            setting.key.empty() ? panel.recipe.switchTo({part}, setting.value)
                                : setAt({part}, setting, panel.recipe);
        }
    }
    chooseOwnParts(given.all, scene);
}

void applyRatio(const GivenOption& given, Scene& scene) {
    setWhereKnown({.key = ratioKey, .value = given.last()}, true, scene);
}

void applySet(const GivenOption& given, Scene& scene) {
    const std::vector<Addressed> settings = sharedSettings(given.all);
    for (const Addressed& setting : settings) {
        for (std::size_t i = 0; setting.key.empty() && i < scene.panels.size(); ++i) {
            scene.panels[i].recipe.switchTo({setting.part}, setting.value);
        }
    }
    chooseOwnParts(given.all, scene);
    for (const Addressed& setting : settings) {
        if (!setting.key.empty()) {
            setWhereKnown(setting, false, scene);
        }
    }
}

std::vector<std::string> writeMethods(const CopiedScene& copied) {
    std::vector<std::string> methods;
    for (const Panel& panel : copied.scene.panels) {
        std::vector<Component> steps = panel.recipe.steps;
        addAsSettings(Part::Metric, panel.recipe.metric, steps.back().settings);
        if (!shareClassifier(copied.scene.panels)) {
            addAsSettings(Part::Classifier, panel.recipe.classifier, steps.back().settings);
        }
        methods.push_back(joined(transformed(steps, formatComponent), "+"));
    }
    return methods;
}

std::vector<std::string> writeClassifier(const CopiedScene& copied) {
    const Component& classifier = copied.scene.panels.front().recipe.classifier;
    if (!shareClassifier(copied.scene.panels) || classifier == defaultFor(Part::Classifier)) {
        return {};
    }
    return {formatComponent(classifier)};
}

std::set<std::string> keysSetFor(const OptionValues& options, Index panel, const Recipe& recipe) {
    std::vector<Addressed> settings = sharedSettings(options);
    for (const Part part : {Part::Metric, Part::Classifier}) {
        const OptionName option = part == Part::Metric ? opt::metric : opt::classifier;
        for (const Assignment& own :
             parseComponent(lastOf(options, option).value_or("")).assignments) {
            settings.push_back({part, {}, own.key});
        }
    }
    if (const std::vector<std::string> methods = allOf(options, opt::method); !methods.empty()) {
        std::ranges::copy(ownSettings(methods[panel]), std::back_inserter(settings));
    }
    std::set<std::string> keys;
    for (const RecipeParameter& entry : parametersOf(recipe)) {
        if (std::ranges::any_of(settings, [&](const Addressed& setting) {
                return setting.reaches(entry.slot) && setting.key == entry.parameter->key;
            })) {
            keys.insert(entry.key);
        }
    }
    return keys;
}

} // namespace ballast
