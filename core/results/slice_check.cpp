#include "core/results/slice_check.h"

#include "core/base/lists.h"
#include "core/classify/one_vs_rest.h"
#include "core/numeric/products.h"

namespace ballast {

SliceCheck::SliceCheck(const PanelResult& result, const std::stop_token& stop)
    : byClass_(result.workspace->working.keepsClassesApart()) {
    if (!result.model || result.isDrawnExactly()) {
        return;
    }
    const auto judge = [&](const Matrix& points) -> Vector {
        if (!byClass_) {
            return result.scores(points, stop);
        }
        const Indices winners = winnersOf(result.model->byClass()->classScores(points, stop));
        return Eigen::VectorX<Index>::Map(winners.data(), points.rows()).cast<double>();
    };
    const Workspace& workspace = *result.workspace;
    ofPoints_ = judge(workspace.working.points);
    ofPlaces_ =
        judge(productWithTransposed(Matrix(workspace.view.xy), workspace.plane.axes).rowwise() +
              workspace.plane.origin);
}

Indices SliceCheck::misdrawn(double cut) const {
    return keptIf(indexRange(0, ofPoints_.size()), [&](Index row) {
        return byClass_ ? ofPoints_(row) != ofPlaces_(row)
                        : (ofPoints_(row) > cut) != (ofPlaces_(row) > cut);
    });
}

} // namespace ballast
