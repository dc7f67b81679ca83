#pragma once

#include "core/pipeline/families.h"
#include "core/scene/panel.h"

namespace ballast {

/// The ensemble, if that is all that the panel does about the imbalance. Otherwise null.
const MethodPreset* loneEnsembleOf(const Panel& panel);

/// A single method takes the place of that step, or if there is none by that number, is added. A
/// chain or an ensemble takes the place of all the steps. A lone ensemble gives way to the
/// classifier that it displaced.
void applyPreset(const MethodPreset& preset, Index step, Panel& panel);

/// The first family that has what the panel is doing at that step.
const MethodFamily& familyOf(const Panel& panel, Index step);

/// A panel for each method, with the settings that mean the same as in `like`.
std::vector<Panel> panelsOf(const std::vector<std::string>& methods, const Panel& like);
/// The panel among its usual rivals.
std::vector<Panel> usualComparison(const Panel& panel);

/// A panel for each method of the family, after one of the plain data if there is room. They keep
/// the settings that mean the same as in `like`.
std::vector<Panel> panelsOf(const MethodFamily& family, const Panel& like, bool hasCategories);

} // namespace ballast
