#include "core/numeric/matrix.h"

#include "core/base/platform.h"

#include <cmath>
#include <memory>

namespace ballast {

Matrix largeMatrix(Index rows, Index columns) {
    Matrix matrix(rows, columns);
    platform::preferHugePages(matrix.data(), matrix.size() * sizeof(double));
    return matrix;
}

Matrix selectRows(const Matrix& points, const Indices& rows) {
    return points(rows, Eigen::indexing::all);
}

Matrix stacked(const Matrix& top, Matrix bottom) {
    if (top.rows() == 0) {
        return bottom;
    }
    Matrix both(top.rows() + bottom.rows(), top.cols());
    both.topRows(top.rows()) = top;
    if (bottom.rows() > 0) {
        both.bottomRows(bottom.rows()) = bottom;
    }
    return both;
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
