#include "core/results/outlines.h"

#include "core/evaluate/places.h"

#include <algorithm>
#include <numbers>

namespace ballast {
namespace {

constexpr Index outlineCorners = 72;

/// Evenly around the circle, and none along an axis, where a box's furthest point is not one.
Matrix compassDirections() {
    return Matrix::NullaryExpr(outlineCorners, 2, [](Index i, Index axis) {
        const double angle = 2 * std::numbers::pi * (static_cast<double>(i) + 0.5) / outlineCorners;
        return axis == 0 ? std::cos(angle) : std::sin(angle);
    });
}

ViewPoints hullOf(const Indices& rows, const ViewPoints& real, const ViewPoints& synthetic,
                  const Matrix& directions) {
    Eigen::MatrixX2d members(rows.size(), 2);
    for (Index i = 0; i < members.rows(); ++i) {
        const Index point = rows[i] - real.xy.rows();
        members.row(i) = point < 0 ? real.xy.row(rows[i]) : synthetic.xy.row(point);
    }
    Indices furthest(outlineCorners);
    for (Index i = 0; i < outlineCorners; ++i) {
        (directions(i, 0) * members.col(0) + directions(i, 1) * members.col(1))
            .maxCoeff(&furthest[i]);
    }
    return {members(furthest, Eigen::indexing::all)};
}

} // namespace

std::vector<ShapeOutline> outlinesOf(const Resampling& resampling, const Workspace& workspace,
                                     const ViewPoints& synthetic) {
    static const Matrix directions = compassDirections();
    const Matrix axes = workspace.planeInWorking().axes;
    std::vector<ShapeOutline> outlines;
    for (std::size_t step = 0; axes.cols() == 2 && step < resampling.steps.size(); ++step) {
        for (const Shape& shape : resampling.steps[step].shapes) {
            Matrix rim(shape.furthest ? outlineCorners : 0, axes.rows());
            for (Index i = 0; i < rim.rows(); ++i) {
                rim.row(i) = shape.furthest(directions.row(i).lazyProduct(axes.transpose()));
            }
            std::vector<std::array<double, 2>> corners = placesOf(
                shape.furthest ? workspace.toView(rim)
                               : hullOf(shape.rows, workspace.view, synthetic, directions));
            corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
            outlines.push_back({shape.name, shape.isUnused, std::move(corners)});
        }
    }
    return outlines;
}

} // namespace ballast
