#pragma once

#include "core/base/index.h"

#include <map>
#include <set>
#include <string>

namespace ballast {

struct Selection;
struct Table;

/// In the units of the data's two features.
struct PlacedPoint {
    double x = 0;
    double y = 0;
    /// The name of its class.
    std::string label;

    bool operator==(const PlacedPoint&) const = default;
};

/// What was painted over two-dimensional data. The table beneath stays as it was read.
struct Edits {
    /// By row. A row of the table has been moved; one past its end is a new point.
    std::map<Index, PlacedPoint> placed{};
    /// Rows of the table.
    std::set<Index> erased{};
    /// The names of the two features and the label that were painted on.
    std::vector<std::string> columns{};

    bool empty() const { return placed.empty() && erased.empty(); }
    void add(const PlacedPoint& point, Index tableRows);
    void erase(Index row, Index tableRows);

    bool operator==(const Edits&) const = default;
};

/// What `Edits::columns` is for this reading of the table.
std::vector<std::string> paintedColumns(const Table& table, const Selection& selection);

/// Throws InputError if the edits were made on other columns.
void applyEdits(const Edits& edits, const Table& table, Selection& selection);

} // namespace ballast
