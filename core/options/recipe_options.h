#pragma once

#include "core/options/options.h"

namespace ballast {

// What the options that choose and set a recipe do. Those that name one panel win over those for
// all of them.

void applyMethods(const GivenOption& given, Scene& scene);
/// What follows the colons of `--method`.
void applyMethodSettings(const GivenOption& given, Scene& scene);
/// `--metric` and `--classifier`.
void applyToAllPanels(Part part, const GivenOption& given, Scene& scene);
void applyRatio(const GivenOption& given, Scene& scene);
void applySet(const GivenOption& given, Scene& scene);

/// A `--method` for each panel. It names the classifier only if the panels differ in that.
std::vector<std::string> writeMethods(const CopiedScene& copied);
std::vector<std::string> writeClassifier(const CopiedScene& copied);

/// The keys of a panel's parameters that the options set, whatever they set them to.
std::set<std::string> keysSetFor(const OptionValues& options, Index panel, const Recipe& recipe);

} // namespace ballast
