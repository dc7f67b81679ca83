#pragma once

#include "core/scene/scene.h"

namespace ballast {

constexpr Index mostCells = 60;

/// What changes from one row of a figure to the next, or from one column to the next.
struct GridSide {
    enum class Kind { Nothing, Data, Method, Setting };

    Kind kind = Kind::Nothing;
    Index count = 1;
    /// For a setting: its key, its values, and those in words, such as "ε = 10".
    std::string key{};
    std::vector<Value> values{};
    std::vector<std::string> headings{};
};

/// The panels of points in a scene's figure.
struct FigureGrid {
    struct Place {
        /// Which of `scenes`, and which of its panels.
        Index scene = 0;
        Index panel = 0;
        /// 0 for the scene's own data, and from 1 for the figure's `moreData`.
        Index data = 0;
    };

    GridSide rows{};
    GridSide columns{};
    /// One for each combination of a data set and the settings. Each has all the methods.
    std::vector<Scene> scenes{};
    /// Row by row.
    std::vector<Place> places{};

    /// Otherwise its panels are just a sequence, and can be laid out in any way.
    bool isTable() const {
        return rows.kind != GridSide::Kind::Nothing && columns.kind != GridSide::Kind::Nothing;
    }
};

/// Unless the figure's settings say otherwise, data sets take the rows and methods the columns.
/// Throws InputError.
FigureGrid gridOf(const Scene& scene);

} // namespace ballast
