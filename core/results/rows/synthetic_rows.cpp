#include "core/results/rows/synthetic_rows.h"

#include <algorithm>

namespace ballast {

SyntheticRows::SyntheticRows(const Workspace& workspace, const Resampling& resampling)
    : workspace_(workspace), resampling_(resampling),
      enforced_(workspace.selection.data.schema->enforcesAny()) {
    if (enforced_ && workspace.worksInPlane() && resampling.made() > 0) {
        possible_.emplace(workspace.selection.data);
    }
}

Index SyntheticRows::sourceParentOf(Index point) const {
    const StepResult& step = resampling_.stepOf(point);
    return enforced_ ? step.donorOf(point - step.firstPoint)
                     : step.lineage.heaviestParent(point - step.firstPoint);
}

Index SyntheticRows::sourceOf(Index point) const {
    Index row = resampling_.realRows + point;
    while (row >= resampling_.realRows) {
        row = sourceParentOf(row - resampling_.realRows);
    }
    return row;
}

// NOLINTBEGIN(misc-no-recursion): a point's parents are of earlier steps, of which there are few.
RowView SyntheticRows::valuesOfRow(Index row) const {
    const Index real = resampling_.realRows;
    return row < real ? RowView(workspace_.selection.data.points.row(row))
                      : RowView(valuesOf(row - real));
}

const RowVector& SyntheticRows::valuesOf(Index point) const {
    if (const auto known = values_.find(point); known != values_.end()) {
        return known->second;
    }
    RowVector values = inFileUnits(point);
    if (resampling_.stepOf(point).isVerbatim) {
        return values_[point] = std::move(values);
    }
    if (possible_) {
        possible_->adopt(valuesOfRow(sourceParentOf(point)), values);
    }
    // The way back from the working space leaves noise in the last bits.
    for (const Field& field : workspace_.selection.data.schema->fields) {
        for (const Index feature : field.decimals ? field.features : Indices()) {
            values(feature) = roundedTo(values(feature), *field.decimals);
        }
    }
    return values_[point] = std::move(values);
}

/// The same average of its parents' rows, plus whatever sets the point apart from that average in
/// the working space. So a copy is exact, and a point made in the plane projects onto itself and
/// takes its other dimensions from its parents.
RowVector SyntheticRows::inFileUnits(Index point) const {
    const StepResult& step = resampling_.stepOf(point);
    // Unless dimensions were left out, any one parent gives the same, and averaging many is slow.
    const std::vector<Parent> parents = workspace_.worksInPlane() && workspace_.isProjected()
                                            ? resampling_.parentsOf(point)
                                            : step.lineage.parentsOf(point - step.firstPoint, 10);
    const Matrix& real = workspace_.working.points;
    const auto workingRow = [&](Index row) {
        return row < real.rows() ? real.row(row) : resampling_.points.row(row - real.rows());
    };
    const RowView first = valuesOfRow(parents[0].row);
    RowVector offset = RowVector::Zero(first.size());
    RowVector workingOffset = RowVector::Zero(real.cols());
    for (const Parent& parent : parents) {
        offset += parent.weight * (valuesOfRow(parent.row) - first);
        workingOffset += parent.weight * (workingRow(parent.row) - workingRow(parents[0].row));
    }
    const RowView made = resampling_.points.row(point);
    RowVector apart = made - (workingRow(parents[0].row) + workingOffset);
    apart = (apart.array().abs() <= 1e-14 * made.array().abs()).select(0, apart);
    return (first + offset) + workspace_.toFileUnits(apart);
}
// NOLINTEND(misc-no-recursion)

std::vector<Parent> SyntheticRows::realParentsOf(Index point) const {
    const Index real = resampling_.realRows;
    const auto trueParentsOf = [this](Index child) {
        return resampling_.stepOf(child).lineage.kinship == Kinship::Generated
                   ? std::vector<Parent>()
                   : resampling_.parentsOf(child);
    };
    std::vector<Parent> parents = trueParentsOf(point);
    if (std::ranges::all_of(parents, [real](const Parent& parent) { return parent.row < real; })) {
        return parents;
    }
    // A parent's row is below its child's, so from the top down each is dissolved only once.
    std::map<Index, double> weights{{real + point, 1}};
    while (!weights.empty() && weights.rbegin()->first >= real) {
        const auto latest = weights.extract(std::prev(weights.end()));
        for (const Parent& parent : trueParentsOf(latest.key() - real)) {
            weights[parent.row] += latest.mapped() * parent.weight;
        }
    }
    parents.clear();
    for (const auto& entry : weights) {
        parents.push_back({entry.first, entry.second});
    }
    std::ranges::stable_sort(parents, std::greater(), &Parent::weight);
    return parents;
}

} // namespace ballast
