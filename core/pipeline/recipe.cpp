#include "core/pipeline/recipe.h"

#include "core/base/lists.h"
#include "core/pipeline/catalogue.h"
#include "core/samplers/basic/given.h"

namespace ballast {
namespace {

template <typename Types>
std::vector<const ComponentType*> addressesOf(const Types& types) {
    return transformed(types, [](const ComponentType& type) { return &type; });
}

template <typename AnyRecipe>
auto& componentAt(AnyRecipe& recipe, Slot slot) {
    if (slot.part == Part::Step) {
        return recipe.steps.at(slot.step);
    }
    return slot.part == Part::Metric ? recipe.metric : recipe.classifier;
}

} // namespace

Component defaultFor(Part part) {
    return {part == Part::Step ? defaultSampler().id : typesFor(part).front()->id};
}

std::vector<const ComponentType*> typesFor(Part part) {
    if (part == Part::Step) {
        return addressesOf(samplers());
    }
    return part == Part::Metric ? addressesOf(metricLearners()) : addressesOf(classifiers());
}

const ComponentType& findType(Part part, std::string_view id) {
    if (part == Part::Step) {
        return findSampler(id);
    }
    if (part == Part::Metric) {
        return findMetric(id);
    }
    return findClassifier(id);
}

Component& Recipe::operator[](Slot slot) {
    return componentAt(*this, slot);
}

const Component& Recipe::operator[](Slot slot) const {
    return componentAt(*this, slot);
}

std::vector<Slot> Recipe::places() const {
    std::vector<Slot> all;
    for (Index step = 0; step < std::ssize(steps); ++step) {
        all.push_back({Part::Step, step});
    }
    all.insert(all.end(), {{Part::Metric}, {Part::Classifier}});
    return all;
}

std::vector<Slot> Recipe::activePlaces() const {
    return keptIf(places(), [this](Slot slot) {
        return slot.part == Part::Step ? findSampler(steps[slot.step].id).run != nullptr
                                       : slot.part == Part::Metric && learnsMetric();
    });
}

void Recipe::switchTo(Slot slot, std::string_view id, Settings remembered) {
    (*this)[slot] =
        switched((*this)[slot], typeAt(slot), findType(slot.part, id), std::move(remembered));
}

std::string Recipe::method() const {
    return joined(idsOf(steps), "+");
}

std::optional<Index> Recipe::givenFile() const {
    const auto step = std::ranges::find(steps, givenSampler().id, &Component::id);
    return step == steps.end()
               ? std::nullopt
               : std::optional(
                     Arguments(givenSampler().parameters, step->settings)[givenNumberKey] - 1);
}

bool Recipe::learnsMetric() const {
    return findMetric(metric.id).learn != nullptr;
}

std::string nameOf(const Recipe& recipe) {
    const std::vector<std::string> names =
        transformed(recipe.activePlaces(), [&](Slot slot) { return recipe.typeAt(slot).name; });
    return names.empty() ? findSampler(recipe.steps.front().id).name : joined(names, " + ");
}

} // namespace ballast
