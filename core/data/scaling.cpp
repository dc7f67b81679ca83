#include "core/data/scaling.h"

#include <cmath>

namespace ballast {

Matrix Scaling::apply(const Matrix& points) const {
    return (points.rowwise() - offset).array().rowwise() / unit.array();
}

Matrix Scaling::undo(const Matrix& scaled) const {
    return (scaled.array().rowwise() * unit.array()).rowwise() + offset.array();
}

Scaling fitScaling(const Matrix& points, ScaleKind kind) {
    Scaling scaling{RowVector::Zero(points.cols()), RowVector::Ones(points.cols())};
    if (kind == ScaleKind::None || points.rows() == 0) {
        return scaling;
    }
    RowVector low = points.row(0);
    RowVector high = low;
    for (const auto& point : points.rowwise()) {
        low = low.cwiseMin(point);
        high = high.cwiseMax(point);
    }
    const RowVector range = (high.array() > low.array()).select(high - low, 1);
    if (kind == ScaleKind::MinMax) {
        return {low, range};
    }
    if (kind == ScaleKind::Symmetric) {
        scaling = {low + (high - low) / 2, (high - low) / 2};
    } else {
        scaling.offset = meanRow(points);
        // Squared as shares of the range, so that tiny units do not underflow.
        RowVector squares = RowVector::Zero(points.cols());
        for (const auto& point : points.rowwise()) {
            squares += (point - scaling.offset).cwiseQuotient(range).cwiseAbs2();
        }
        scaling.unit = range.cwiseProduct(squares.cwiseSqrt()) / std::sqrt(points.rows());
    }
    scaling.unit = (scaling.unit.array() > 0).select(scaling.unit, 1);
    return scaling;
}

} // namespace ballast
