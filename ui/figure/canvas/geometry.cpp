#include "ui/figure/canvas/geometry.h"

#include <array>
#include <cmath>

namespace ballast {
namespace {

std::array<Line, 4> sidesOf(const QRectF& rect) {
    return {{{{1, 0}, -rect.left()},
             {{-1, 0}, rect.right()},
             {{0, 1}, -rect.top()},
             {{0, -1}, rect.bottom()}}};
}

} // namespace

Frame::Frame(const QRectF& rect, const ViewBox& view)
    : rect_(rect), centre_(centreOf(view)),
      scale_(std::min(rect.width() / (view.right - view.left),
                      rect.height() / (view.top - view.bottom))) {}

QPointF Frame::toPlane(QPointF position) const {
    const QPointF offset = position - rect_.center();
    return centre_ + QPointF(offset.x() / scale_, -offset.y() / scale_);
}

Line Frame::toDevice(const Line& line) const {
    const double length = std::hypot(line.normal.x(), line.normal.y());
    if (length == 0) {
        return line;
    }
    const QPointF normal(line.normal.x() / length, -line.normal.y() / length);
    return {normal,
            line.at(centre_) / length * scale_ - QPointF::dotProduct(normal, rect_.center())};
}

ViewBox Frame::visible() const {
    const QPointF low = toPlane(rect_.bottomLeft());
    const QPointF high = toPlane(rect_.topRight());
    return {low.x(), high.x(), low.y(), high.y()};
}

QPolygonF clipped(const QPolygonF& polygon, const Line& line) {
    QPolygonF kept;
    for (Index i = 0; i < polygon.size(); ++i) {
        const QPointF from = polygon[i];
        const QPointF to = polygon[(i + 1) % polygon.size()];
        if (line.at(from) > 0) {
            kept << from;
        }
        if ((line.at(from) > 0) != (line.at(to) > 0)) {
            kept << from + line.at(from) / (line.at(from) - line.at(to)) * (to - from);
        }
    }
    return kept;
}

QPolygonF clipped(QPolygonF polygon, const QRectF& rect) {
    for (const Line& side : sidesOf(rect)) {
        polygon = clipped(polygon, side);
    }
    return polygon;
}

std::vector<QPolygonF> visibleParts(const QPolygonF& line, const QRectF& rect) {
    std::vector<QPolygonF> parts;
    for (Index i = 1; i < line.size(); ++i) {
        if (const std::optional<QLineF> piece = clipped(QLineF(line[i - 1], line[i]), rect)) {
            if (parts.empty() || parts.back().back() != piece->p1()) {
                parts.emplace_back(1, piece->p1());
            }
            parts.back() << piece->p2();
        }
    }
    return parts;
}

std::optional<QLineF> clipped(const QLineF& segment, const QRectF& rect) {
    QPointF from = segment.p1();
    QPointF to = segment.p2();
    for (const Line& side : sidesOf(rect)) {
        const double a = side.at(from);
        const double b = side.at(to);
        if (!(a >= 0 || b >= 0)) {
            return std::nullopt;
        }
        // Measured from the end that is inside, since the other may be too far for any precision.
        if (a < 0) {
            from = to + b / (b - a) * (from - to);
        } else if (b < 0) {
            to = from + a / (a - b) * (to - from);
        }
    }
    return QLineF(from, to);
}

std::optional<QLineF> clipped(const Line& line, const QRectF& rect) {
    const double length = std::hypot(line.normal.x(), line.normal.y());
    const double reach = rect.width() + rect.height();
    if (!(std::abs(line.at(rect.center())) < reach * length)) {
        return std::nullopt;
    }
    const QPointF unit = line.normal / length;
    const QPointF foot = rect.center() - line.at(rect.center()) / length * unit;
    const QPointF along = reach * QPointF(-unit.y(), unit.x());
    return clipped(QLineF(foot - along, foot + along), rect);
}

} // namespace ballast
