#pragma once

#include "core/base/component.h"

namespace ballast {

enum class Part { Step, Metric, Classifier };

/// A place in a recipe.
struct Slot {
    Part part = Part::Step;
    /// Which step, from 0.
    Index step = 0;

    bool operator==(const Slot&) const = default;
};

constexpr Index mostSteps = 8;

Component defaultFor(Part part);
/// What may stand in that part of a recipe.
std::vector<const ComponentType*> typesFor(Part part);
/// Throws InputError if there is no such id.
const ComponentType& findType(Part part, std::string_view id);

/// All that decides a model, besides the data and the seed.
struct Recipe {
    /// A panel has from 1 to `mostSteps`. Each works on the rows that the one before has left.
    std::vector<Component> steps{defaultFor(Part::Step)};
    Component metric = defaultFor(Part::Metric);
    Component classifier = defaultFor(Part::Classifier);

    Component& operator[](Slot slot);
    const Component& operator[](Slot slot) const;
    const ComponentType& typeAt(Slot slot) const { return findType(slot.part, (*this)[slot].id); }
    /// The steps, the metric and the classifier, in the order of the work.
    std::vector<Slot> places() const;
    /// The steps that do something, and the metric if it is learned.
    std::vector<Slot> activePlaces() const;

    /// Puts another type in a slot. Settings that mean the same in both carry over.
    void switchTo(Slot slot, std::string_view id, Settings remembered = {});

    /// The ids of the steps: "smote+tomek".
    std::string method() const;
    bool learnsMetric() const;
    /// Which file of given rows it takes, from 0. None if it takes none.
    std::optional<Index> givenFile() const;

    bool operator==(const Recipe&) const = default;
};

/// "SMOTE", "SMOTE + Tomek links", or with a learned metric "SMOTE + IML".
std::string nameOf(const Recipe& recipe);

} // namespace ballast
