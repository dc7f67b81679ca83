#include "core/scene/panel.h"

#include "core/pipeline/catalogue.h"
#include "core/pipeline/recipe_parameter.h"
#include <algorithm>

namespace ballast {
namespace {

void shelve(const Component& component, std::map<std::string, Settings>& shelf) {
    shelf.erase(component.id);
    if (!component.settings.empty()) {
        shelf[component.id] = component.settings;
    }
}

Settings takeFromShelf(const std::string& id, std::map<std::string, Settings>& shelf) {
    const auto entry = shelf.extract(id);
    return entry ? entry.mapped() : Settings();
}

} // namespace

const Component& Panel::stepAt(Index step) const {
    return isOn(step) ? recipe.steps[step] : switchedOff.at(step);
}

void Panel::setOn(Index step, bool on) {
    if (on == isOn(step)) {
        return;
    }
    if (on) {
        recipe.steps[step] = switchedOff.extract(step).mapped();
    } else {
        switchedOff[step] = std::exchange(recipe.steps[step], {samplers().front().id});
    }
    title.clear();
}

void Panel::moveStep(Index from, Index to) {
    for (Index place = from; place != to;) {
        const Index next = place + (to > from ? 1 : -1);
        const std::array wereOn{isOn(place), isOn(next)};
        setOn(place, true);
        setOn(next, true);
        std::swap(recipe.steps[place], recipe.steps[next]);
        setOn(next, wereOn[0]);
        setOn(place, wereOn[1]);
        place = next;
    }
    title.clear();
}

void Panel::switchTo(Slot slot, const std::string& id) {
    if (slot.part == Part::Step) {
        setOn(slot.step, true);
    }
    const Component previous = recipe[slot];
    if (previous.id == id) {
        return;
    }
    recipe.switchTo(slot, id, takeFromShelf(id, shelved));
    shelve(previous, shelved);
    if (slot.part == Part::Step) {
        title.clear();
    }
}

void Panel::addStep(const std::string& id) {
    recipe.steps.push_back({findType(Part::Step, id).id, takeFromShelf(id, shelved)});
    title.clear();
}

void Panel::removeStep(Index step) {
    setOn(step, true);
    moveStep(step, std::ssize(recipe.steps) - 1);
    shelve(recipe.steps.back(), shelved);
    recipe.steps.pop_back();
}

void Panel::setSteps(const std::vector<std::string>& ids) {
    while (recipe.steps.size() > ids.size()) {
        removeStep(std::ssize(recipe.steps) - 1);
    }
    for (Index step = 0; step < std::ssize(ids); ++step) {
        step < std::ssize(recipe.steps) ? switchTo({Part::Step, step}, ids[step])
                                        : addStep(ids[step]);
    }
}

bool shareModel(const std::vector<Panel>& panels) {
    return std::ranges::all_of(panels, [&](const Panel& panel) {
        return withoutDecision(panel.recipe.classifier) ==
               withoutDecision(panels.front().recipe.classifier);
    });
}

bool Panel::isPickedFromSweep() const {
    const auto isPicked = [this](const RecipeParameter& entry) {
        return pickedCell.contains(entry.key) && entry.valueIn(recipe) == pickedCell.at(entry.key);
    };
    return !pickedCell.empty() &&
           std::ranges::count_if(parametersOf(recipe), isPicked) == std::ssize(pickedCell);
}

bool shareClassifier(const std::vector<Panel>& panels) {
    return std::ranges::all_of(panels, [&](const Panel& panel) {
        return panel.recipe.classifier == panels.front().recipe.classifier;
    });
}

} // namespace ballast
