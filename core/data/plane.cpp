#include "core/data/plane.h"

#include "core/numeric/principal_axes.h"

namespace ballast {
namespace {

Plane withVariance(Plane plane, const Matrix& offsets) {
    const double total = offsets.squaredNorm();
    for (Index axis = 0; total > 0 && axis < plane.axes.cols(); ++axis) {
        plane.varianceKept[axis] = (offsets * plane.axes.col(axis)).squaredNorm() / total;
    }
    return plane;
}

} // namespace

Plane featurePlane(const Matrix& points, const Indices& features) {
    Plane plane{meanRow(points), Matrix::Zero(points.cols(), std::ssize(features)), features};
    for (Index axis = 0; axis < std::ssize(features); ++axis) {
        plane.origin(features[axis]) = 0;
        plane.axes(features[axis], axis) = 1;
    }
    return withVariance(plane, centred(points));
}

Plane principalPlane(const Matrix& points) {
    const Matrix offsets = centred(points);
    return withVariance({meanRow(points), principalAxes(offsets), {}}, offsets);
}

} // namespace ballast
