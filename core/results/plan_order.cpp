#include "core/results/plan_order.h"

#include "core/base/lists.h"
#include "core/results/panel_result.h"

#include <algorithm>

namespace ballast {
namespace {

Indices risingOrderOf(const Vector& values) {
    Indices order = indexRange(0, values.size());
    std::ranges::stable_sort(order, {}, [&](Index i) { return values(i); });
    return order;
}

/// Each value becomes its rank.
Vector ranksAmong(const Vector& values) {
    Vector ranks(values.size());
    ranks(risingOrderOf(values)) = Vector::LinSpaced(values.size(), 0, 1);
    return ranks;
}

/// The parent that a point stands by: its heaviest if it has only a few, and otherwise the median.
Index homeOf(const RowVector& weights) {
    Index home = 0;
    if (weights.squaredNorm() > 0.25) {
        weights.maxCoeff(&home);
        return home;
    }
    for (double sum = weights(0); sum < 0.5 && home + 1 < weights.size();) {
        sum += weights(++home);
    }
    return home;
}

} // namespace

// The barycentre heuristic: each side in turn is sorted by the mean rank of its partners.
PlanOrder orderPlan(const PanelResult& result) {
    const Workspace& workspace = *result.workspace;
    const Lineage& lineage = result.resampling.transportStep()->lineage;
    const Plan& plan = lineage.plan();
    const Matrix targets = result.resampling.rowsOf(workspace.working, lineage.planRows()).points;
    const Eigen::MatrixX2d places = workspace.toView(targets).xy;
    Index longerSide = 0;
    (places.colwise().maxCoeff() - places.colwise().minCoeff()).maxCoeff(&longerSide);

    Vector columns = ranksAmong(places.col(longerSide));
    Vector rows = ranksAmong(plan.times(columns));
    const Index rounds = std::min<Index>(30, 20'000'000 / plan.size());
    const Matrix weights = rounds > 0 ? plan.dense() : Matrix();
    const Vector masses = weights.colwise().sum().transpose().cwiseMax(anyPositive.low);
    for (Index round = 0; round < rounds; ++round) {
        columns = ranksAmong((weights.transpose() * rows).cwiseQuotient(masses));
        rows = ranksAmong(weights * columns);
    }
    const Indices order = risingOrderOf(columns);
    for (Index row = 0; row < plan.rows(); ++row) {
        rows(row) += static_cast<double>(homeOf(plan.row(row)(order)));
    }
    return {risingOrderOf(rows), order};
}

} // namespace ballast
