#pragma once

#include "core/base/progress.h"
#include "core/scene/figure_grid.h"
#include "core/tables/shared.h"
#include "ui/figure/chart/chart.h"

namespace ballast {

/// All that has to be worked out for a scene's figure, whatever it is to look like.
struct FigureContent {
    /// For one of the grid's scenes.
    struct Part {
        std::vector<SharedResult> results{};
        /// One for a still figure.
        std::vector<Figure> frames{};
    };

    /// It has no places if the chart is alone.
    FigureGrid grid{};
    std::vector<Part> parts{};
    Chart chart{};
    /// Set for an animation.
    std::optional<int> millisecondsPerFrame{};

    Index frameCount() const;
    /// A part that has fewer frames rests on its last.
    const Figure& figureAt(const FigureGrid::Place& place, Index frame) const;
    /// How much longer than the others that frame is shown.
    int extraMillisecondsAt(Index frame) const {
        return figureAt(grid.places[0], frame).extraMilliseconds;
    }
    const PanelResult& resultAt(const FigureGrid::Place& place) const {
        return *parts[place.scene].results[place.panel];
    }
};

/// What the caller has already, for the scene as it stands.
struct KnownWork {
    SharedWorkspace workspace{};
    std::vector<SharedResult> results{};
    std::optional<Chart> chart{};
};

/// Works it out here and now, on any thread. Throws InputError and Cancelled.
FigureContent contentOf(const Scene& scene, bool animated, const KnownWork& known = {},
                        const Progress& progress = {});

/// The scene without what only changes the look. Equal ones have the same content.
Scene contentSettingsOf(Scene scene);

} // namespace ballast
