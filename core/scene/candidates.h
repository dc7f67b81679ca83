#pragma once

#include "core/evaluate/evaluation.h"
#include "core/scene/scene.h"

#include <memory>

namespace ballast {

// A scene as an experiment to cross-validate.

/// The scene's data, in the space that its protocol asks for.
DataSpec dataToScore(const Scene& scene);

/// One for each panel, with its usual grid. A label is the panel's title, or else its name with the
/// settings that were changed, and its classifier if the panels differ in that. No two are alike.
std::vector<Candidate> candidatesOf(const Scene& scene);

/// With a panel added for each recipe that is needed to say whether that one helps, unless it is
/// there already. Throws InputError if the recipe does not resample.
Scene withBaselines(Scene scene, const Recipe& judged, bool classesApart);

/// One of the scene's panels beside its baselines, with the protocol that judges it. Throws as
/// `withBaselines` and `prepare` do.
std::shared_ptr<Evaluation> verdictEvaluation(const Scene& scene, Index panel,
                                              const std::stop_token& stop);

} // namespace ballast
