#pragma once

#include "core/data/possible_rows.h"
#include "core/pipeline/resampling.h"
#include "core/tables/workspace.h"

#include <unordered_map>

namespace ballast {

/// The synthetic points of a resampling as rows of the table. Each is worked out when it is first
/// asked for, so this is for one thread at a time.
class SyntheticRows {
public:
    SyntheticRows(const Workspace& workspace, const Resampling& resampling);

    /// The point's features in the file's units.
    const RowVector& valuesOf(Index point) const;
    /// The real row that it takes its label and its time from: its donor, or where no kind is
    /// enforced, its heaviest parent.
    Index sourceOf(Index point) const;
    /// Heaviest first. A synthetic parent passes its weight on to its own parents.
    std::vector<Parent> realParentsOf(Index point) const;

private:
    RowVector inFileUnits(Index point) const;
    RowView valuesOfRow(Index row) const;
    Index sourceParentOf(Index point) const;

    const Workspace& workspace_;
    const Resampling& resampling_;
    bool enforced_;
    /// For points made in the plane, which are no possible rows yet.
    std::optional<PossibleRows> possible_;
    mutable std::unordered_map<Index, RowVector> values_;
};

} // namespace ballast
