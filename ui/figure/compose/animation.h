#pragma once

#include "core/base/progress.h"
#include "core/tables/shared.h"
#include "ui/figure/model/figure.h"

namespace ballast {

struct Animation {
    /// All have one view.
    std::vector<Figure> frames{};
    int millisecondsPerFrame = 60;
};

/// The frames of what the scene's figure settings say to animate. `results` are the scene's own.
/// Needs no GUI thread. Throws InputError if no panel has that to show.
Animation animate(Scene scene, const std::vector<SharedResult>& results,
                  const Progress& progress = {});

/// What can be animated in the scene, for a list: "transport", "stages", "solver" and the sliders'
/// keys.
std::vector<Choice> animationsOf(const Scene& scene);

} // namespace ballast
