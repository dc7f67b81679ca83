#pragma once

#include "core/classify/decision.h"
#include "core/pipeline/recipe.h"

namespace ballast {

constexpr Index mostPanels = 12;

/// One picture of a scene: a recipe, and how it is shown.
struct Panel {
    Recipe recipe{};
    /// By id: the settings last used with other components, so that going back loses nothing.
    std::map<std::string, Settings> shelved{};
    /// The name of the quantity to draw, such as "mass". Empty for none.
    std::string overlay{};
    /// For an exported figure. Empty for the recipe's name.
    std::string title{};
    /// For a lesson: the scores under the panel are taken the wrong way, resampling before the
    /// split.
    bool leaks = false;
    /// By their place: the steps that are switched off. The recipe has one that does nothing there.
    std::map<Index, Component> switchedOff{};
    /// The id of the classifier that an ensemble from the picker has taken the place of, or empty.
    std::string displaced{};
    /// The cell of a sweep that was chosen last, by the keys of `parametersOf`.
    Settings pickedCell{};

    FixedThreshold threshold() const { return fixedThresholdOf(recipe.classifier); }

    /// As `Recipe::switchTo`, through the shelf.
    void switchTo(Slot slot, const std::string& id);
    void addStep(const std::string& id);
    /// There must be another.
    void removeStep(Index step);
    void moveStep(Index from, Index to);
    /// That step, on or off.
    const Component& stepAt(Index step) const;
    bool isOn(Index step) const { return !switchedOff.contains(step); }
    void setOn(Index step, bool on);
    /// Switches, adds and removes steps until they have these ids.
    void setSteps(const std::vector<std::string>& ids);

    /// The recipe still has the values of that cell.
    bool isPickedFromSweep() const;

    bool operator==(const Panel&) const = default;
};

bool shareClassifier(const std::vector<Panel>& panels);
/// The same, whatever their thresholds and calibrations.
bool shareModel(const std::vector<Panel>& panels);

} // namespace ballast
