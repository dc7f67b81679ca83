#pragma once

#include "core/data/plane_kind.h"
#include "core/numeric/matrix.h"

#include <array>
#include <stop_token>

namespace ballast {

/// The plane on which data is shown: the points origin + axes · (x, y).
/// With a single feature it is a line, and has one axis.
struct Plane {
    RowVector origin;
    /// d×2. The columns are orthonormal, unless the plane has been taken into a metric's space.
    Matrix axes;
    /// The features that the axes are, or none if they mix the features.
    Indices features;
    /// Each axis' share of the total variance.
    std::array<double, 2> varianceKept{};
    PlaneKind kind = PlaneKind::Principal;

    Matrix project(const Matrix& points) const { return (points.rowwise() - origin) * axes; }
};

/// The plane of the given features, through the mean of the others.
Plane featurePlane(const Matrix& points, const Indices& features);

/// The plane of the first two principal components. Needs more than two features.
Plane principalPlane(const Matrix& points);

/// The plane whose first axis is `normal`, and whose second is the leading principal direction
/// across it. A hyperplane with that normal has every point on its true side there.
Plane planeAlong(const Matrix& points, const Vector& normal);

/// The plane that best separates these groups of rows, by Fisher's discriminants. Two groups have
/// only one, and the second axis is then as in `planeAlong`. Throws Cancelled.
Plane discriminantPlane(const Matrix& points, const std::vector<Indices>& groups,
                        const std::stop_token& stop);

} // namespace ballast
