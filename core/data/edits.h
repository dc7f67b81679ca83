#pragma once

#include "core/base/index.h"

#include <map>
#include <set>

namespace ballast {

struct Selection;

/// In the units of the data's two features.
struct PlacedPoint {
    double x = 0;
    double y = 0;
    bool minority = false;

    bool operator==(const PlacedPoint&) const = default;
};

/// What was painted over two-dimensional data. The table beneath stays as it was read.
struct Edits {
    /// By row. A row of the table has been moved; one past its end is a new point.
    std::map<Index, PlacedPoint> placed{};
    /// Rows of the table.
    std::set<Index> erased{};

    bool empty() const { return placed.empty() && erased.empty(); }
    void add(const PlacedPoint& point, Index tableRows);
    void erase(Index row, Index tableRows);

    bool operator==(const Edits&) const = default;
};

/// A new point joins the largest class on its side. Throws InputError unless there are two
/// features.
void applyEdits(const Edits& edits, Index tableRows, Selection& selection);

} // namespace ballast
