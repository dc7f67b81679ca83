#pragma once

#include "core/pipeline/resampling.h"
#include "core/tables/workspace.h"

namespace ballast {

/// A step's Shape, as it falls on the plane of the picture.
struct ShapeOutline {
    std::string name;
    bool isUnused = false;
    /// In order around it.
    std::vector<std::array<double, 2>> corners{};
};

/// None for data of one feature. `synthetic` has the resampling's points in the picture.
std::vector<ShapeOutline> outlinesOf(const Resampling& resampling, const Workspace& workspace,
                                     const ViewPoints& synthetic);

} // namespace ballast
