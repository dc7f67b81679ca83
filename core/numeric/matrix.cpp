#include "core/numeric/matrix.h"

#include <cmath>

namespace ballast {

Matrix selectRows(const Matrix& points, const Indices& rows) {
    return points(rows, Eigen::all);
}

RowVector meanRow(const Matrix& points) {
    RowVector offset = RowVector::Zero(points.cols());
    if (points.rows() == 0) {
        return offset;
    }
    for (const auto& point : points.rowwise()) {
        offset += point - points.row(0);
    }
    return points.row(0) + offset / static_cast<double>(points.rows());
}

Matrix centred(const Matrix& points) {
    return points.rowwise() - meanRow(points);
}

double spread(const Matrix& points) {
    return points.rows() == 0 ? 0 : centred(points).norm() / std::sqrt(points.rows());
}

} // namespace ballast
