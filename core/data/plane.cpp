#include "core/data/plane.h"

#include "core/numeric/conjugate_gradients.h"
#include "core/numeric/principal_axes.h"
#include "core/numeric/products.h"

namespace ballast {
namespace {

Plane withVariance(Plane plane, const Matrix& offsets) {
    const double total = offsets.squaredNorm();
    for (Index axis = 0; total > 0 && axis < plane.axes.cols(); ++axis) {
        plane.varianceKept[axis] = (offsets * plane.axes.col(axis)).squaredNorm() / total;
    }
    return plane;
}

/// The unit vector along `first`, and the one across it that is nearest to `second`.
Matrix orthonormalAxes(const Vector& first, const Vector& second) {
    Matrix axes(first.size(), 2);
    const Vector along = first.stableNormalized();
    Vector across = second - along.dot(second) * along;
    if (across.norm() <= 1e-6 * second.norm()) {
        Index least = 0;
        along.cwiseAbs().minCoeff(&least);
        across = Vector::Unit(along.size(), least) - along(least) * along;
    }
    axes << along, across.stableNormalized();
    return axes;
}

/// Each row of `targets` times the inverse of the offsets' scatter. A ridge of 1% of the mean
/// variance keeps that finite where features depend on each other, as one-hot ones do. Conjugate
/// gradients stay in the span of the rows, so few rows take few steps, however many the features.
Matrix byInverseScatter(const Matrix& offsets, Matrix targets, const std::stop_token& stop) {
    constexpr Index widestFormed = 128;
    const Index d = offsets.cols();
    const double mean = offsets.squaredNorm() / static_cast<double>(d);
    const double ridge = std::max(0.01 * mean, 1e-100);
    const Matrix scatter = d <= widestFormed ? transposedProduct(offsets, offsets) : Matrix();
    const auto times = [&](const Vector& v) -> Vector {
        return ridge * v +
               (d <= widestFormed ? Vector(scatter * v) : offsets.transpose() * (offsets * v));
    };
    for (auto target : targets.rowwise()) {
        target = conjugateGradients(times, Vector::Constant(d, mean + ridge), target.transpose(),
                                    1e-12, 2000, stop)
                     .x;
    }
    return targets;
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

Plane planeAlong(const Matrix& points, const Vector& normal) {
    const Matrix offsets = centred(points);
    const Vector along = normal.stableNormalized();
    const Matrix across = offsets - (offsets * along).eval() * along.transpose();
    return withVariance({meanRow(points),
                         orthonormalAxes(along, principalAxes(across).col(0)),
                         {},
                         {},
                         PlaneKind::Boundary},
                        offsets);
}

Plane discriminantPlane(const Matrix& points, const std::vector<Indices>& groups,
                        const std::stop_token& stop) {
    // Each group counts alike, whatever its size.
    Matrix means(groups.size(), points.cols());
    Matrix within = Matrix::Zero(points.rows(), points.cols());
    for (Index group = 0; group < means.rows(); ++group) {
        means.row(group) = meanRow(selectRows(points, groups[group]));
        for (const Index row : groups[group]) {
            within.row(row) =
                (points.row(row) - means.row(group)) / std::sqrt(groups[group].size());
        }
    }
    means = centred(means);
    const Matrix directions = byInverseScatter(within, means, stop);
    if (means.isZero(0) || !directions.allFinite()) {
        return principalPlane(points);
    }
    Plane plane;
    if (groups.size() == 2) {
        plane = planeAlong(points, directions.row(1).transpose());
    } else {
        // The discriminants are S⁻¹Mᵀv, for the leading eigenvectors v of M·S⁻¹·Mᵀ.
        const Matrix axes =
            transposedProduct(directions, principalAxes(productWithTransposed(means, directions)));
        plane = withVariance({meanRow(points), orthonormalAxes(axes.col(0), axes.col(1)), {}},
                             centred(points));
    }
    plane.kind = PlaneKind::Discriminant;
    return plane;
}

} // namespace ballast
