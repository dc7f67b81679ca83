#pragma once

#include "core/base/index.h"
#include "core/tables/shared.h"

namespace ballast {

/// An order for the rows and columns of a transport plan in which its structure shows: its
/// weight gathers along the diagonal, so points that share mass are neighbours.
struct PlanOrder {
    /// Rows of the plan, from the top down.
    Indices rows;
    /// Columns of the plan, from left to right.
    Indices columns;
};

/// For the first plan of a result, which must have one.
PlanOrder orderPlan(const PanelResult& result);

} // namespace ballast
