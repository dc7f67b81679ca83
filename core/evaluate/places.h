#pragma once

#include "core/tables/workspace.h"

namespace ballast {

/// The same points as plain numbers, for results that are passed along without Eigen.
inline std::vector<std::array<double, 2>> placesOf(const ViewPoints& view) {
    std::vector<std::array<double, 2>> places;
    for (const auto& point : view.xy.rowwise()) {
        places.push_back({point(0), point(1)});
    }
    return places;
}

} // namespace ballast
