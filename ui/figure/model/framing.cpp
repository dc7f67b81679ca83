#include "ui/figure/model/framing.h"

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

ViewBox including(ViewBox box, const Points& points) {
    for (const QPointF point : points) {
        box = {std::min(box.left, point.x()), std::max(box.right, point.x()),
               std::min(box.bottom, point.y()), std::max(box.top, point.y())};
    }
    return box;
}

double extentOf(const ViewBox& box) {
    return std::max(box.right - box.left, box.top - box.bottom);
}

/// The corners of the box that leaves out a fortieth of the points at each end of each axis.
Points innerCorners(Points points) {
    const Index tail = std::ssize(points) / 40;
    Points corners;
    for (const Index rank : {tail, std::ssize(points) - 1 - tail}) {
        std::ranges::nth_element(points, points.begin() + rank, {}, &QPointF::x);
        const double x = points[rank].x();
        std::ranges::nth_element(points, points.begin() + rank, {}, &QPointF::y);
        corners.emplace_back(x, points[rank].y());
    }
    return corners;
}

} // namespace

ViewBox fitView(const Points& real, const std::vector<Points>& others) {
    if (real.empty()) {
        return {-3, 3, -1.5, 3.5};
    }
    ViewBox box = including({endless, -endless, endless, -endless}, real);
    const double limit = 2 * extentOf(box);
    for (const Points& points : others) {
        const ViewBox wider = including(box, points);
        box = extentOf(wider) <= limit ? wider : box;
    }
    // Points that coincide, or nearly so for their distance from the origin, still need a box.
    const double distance = std::max(std::abs(box.left), std::abs(box.bottom));
    const double margin = extentOf(box) > 1e-100 ? std::max(0.04 * extentOf(box), 1e-12 * distance)
                                                 : std::max(1.0, 1e-3 * distance);
    return {box.left - margin, box.right + margin, box.bottom - margin, box.top + margin};
}

std::optional<QRectF> bulkOf(const std::vector<const Points*>& classes) {
    ViewBox all{endless, -endless, endless, -endless};
    ViewBox inner = all;
    for (const Points* const points : classes) {
        all = including(all, *points);
        inner = points->empty() ? inner : including(inner, innerCorners(*points));
    }
    const double margin = 0.2 * extentOf(inner);
    const QRectF bulk(QPointF(inner.left - margin, inner.bottom - margin),
                      QPointF(inner.right + margin, inner.top + margin));
    const ViewBox kept{std::max(all.left, bulk.left()), std::min(all.right, bulk.right()),
                       std::max(all.bottom, bulk.top()), std::min(all.top, bulk.bottom())};
    const bool gains = all.right - all.left > 1.25 * (kept.right - kept.left) ||
                       all.top - all.bottom > 1.25 * (kept.top - kept.bottom);
    return margin > 0 && gains ? std::optional(bulk) : std::nullopt;
}

ViewBox flattened(const ViewBox& view, const Points& crowd, const std::vector<Points>& kept) {
    ViewBox box = including({endless, -endless, endless, -endless}, innerCorners(crowd));
    for (const Points& points : kept) {
        box = including(box, points);
    }
    const double margin = 0.06 * (box.top - box.bottom);
    return margin > 0 ? ViewBox{view.left, view.right, std::max(view.bottom, box.bottom - margin),
                                std::min(view.top, box.top + margin)}
                      : view;
}

Points within(Points points, const QRectF& box, bool inside) {
    std::erase_if(points, [&](QPointF point) { return box.contains(point) != inside; });
    return points;
}

} // namespace ballast
