#include "ui/figure/paint/symbols.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace ballast {
namespace {

/// The first corner is at the top, and their distances from the centre alternate.
QPolygonF regularPolygon(int corners, double outer, double inner) {
    QPolygonF polygon;
    for (int i = 0; i < corners; ++i) {
        polygon << QLineF::fromPolar(i % 2 == 0 ? outer : inner, 90 + 360.0 * i / corners).p2();
    }
    return polygon;
}

} // namespace

QPainterPath outlineOf(Symbol symbol, double size) {
    const double r = size / 2;
    QPainterPath path;
    switch (symbol) {
    case Symbol::Box:
    case Symbol::Square:
        path.addRect(-0.8 * r, -0.8 * r, 1.6 * r, 1.6 * r);
        return path;
    case Symbol::Circle:
    case Symbol::Ring:
        path.addEllipse(QPointF(), 0.85 * r, 0.85 * r);
        return path;
    case Symbol::Triangle:
        path.addPolygon(QPolygonF({{0, -1.35 * r}, {1.2 * r, 0.75 * r}, {-1.2 * r, 0.75 * r}}));
        break;
    case Symbol::Wedge:
        path.addPolygon(QTransform().rotate(180).map(regularPolygon(3, 1.3 * r, 1.3 * r)));
        break;
    case Symbol::LeftWedge:
    case Symbol::RightWedge:
        path.addPolygon(QTransform()
                            .rotate(symbol == Symbol::LeftWedge ? -90 : 90)
                            .map(regularPolygon(3, 1.3 * r, 1.3 * r)));
        break;
    case Symbol::Pentagon:
        path.addPolygon(regularPolygon(5, 1.05 * r, 1.05 * r));
        break;
    case Symbol::Star:
        path.addPolygon(regularPolygon(10, 1.4 * r, 0.65 * r));
        break;
    case Symbol::Diamond:
    case Symbol::Lozenge:
        path.addPolygon(QPolygonF({{0, -1.1 * r}, {1.1 * r, 0}, {0, 1.1 * r}, {-1.1 * r, 0}}));
        break;
    case Symbol::Cross:
        path.moveTo(-0.7 * r, 0);
        path.lineTo(0.7 * r, 0);
        path.moveTo(0, -0.7 * r);
        path.lineTo(0, 0.7 * r);
        return path;
    }
    path.closeSubpath();
    return path;
}

namespace {

void takeUp(QPainter& painter, const MarkStyle& look, double size, double opacity,
            const Style& style) {
    const auto translucent = [opacity](QColor colour) {
        colour.setAlphaF(static_cast<float>(opacity));
        return colour;
    };
    const QColor colour = translucent(style.colour(look));
    if (look.symbol >= Symbol::Cross || look.hollow) {
        painter.setPen(QPen(colour, size / std::max(look.size, 0.3) / 6.5, Qt::SolidLine,
                            Qt::FlatCap, Qt::MiterJoin));
        painter.setBrush(Qt::NoBrush);
        return;
    }
    // In print a pale grey dot fades away, and a dark one is lost among the other kinds.
    if (style.colours == Colours::Greyscale && look.ink == Ink::Majority && !look.colour) {
        painter.setPen(QPen(translucent(blend(colour, style.colour(Ink::Text), 0.6)), size / 9));
        painter.setBrush(translucent(style.background()));
        return;
    }
    // A rim of the background keeps overlapping symbols apart.
    painter.setPen(QPen(blend(style.background(), colour, 0.15), size / 14, Qt::SolidLine,
                        Qt::FlatCap, Qt::RoundJoin));
    painter.setBrush(colour);
    if (opacity < 1) {
        painter.setPen(Qt::NoPen);
    }
}

/// Lays a premultiplied stamp over an opaque image. QPainter takes five times as long to do that.
void press(const QImage& stamp, const std::vector<QPoint>& corners, QImage& canvas) {
    const Index stride = canvas.bytesPerLine() / 4;
    const int side = stamp.width();
    const QSize size = canvas.size();
    auto* const pixels = reinterpret_cast<QRgb*>(canvas.bits());
    const auto* const ink = reinterpret_cast<const QRgb*>(stamp.constBits());
    for (const QPoint corner : corners) {
        const int left = std::max(-corner.x(), 0);
        const int right = std::min(side, size.width() - corner.x());
        for (int y = std::max(-corner.y(), 0); y < std::min(side, size.height() - corner.y());
             ++y) {
            for (int x = left; x < right; ++x) {
                const QRgb over = ink[y * side + x];
                QRgb& under = pixels[(corner.y() + y) * stride + corner.x() + x];
                // Red and blue together, then green.
                const QRgb rest = 256 - (over >> 24);
                under = (over + ((under & 0xff00ff) * rest >> 8 & 0xff00ff) +
                         ((under & 0xff00) * rest >> 8 & 0xff00)) |
                        0xff000000;
            }
        }
    }
}

/// The pixel of each point, once. In a dense crowd, once for each square of four pixels.
std::vector<QPoint> pixelsOf(const Points& points, const Frame& frame, const QTransform& toPixels,
                             const QRect& area) {
    const int coarse = points.size() > 20'000 ? 1 : 0;
    const double ratio = toPixels.m11();
    const QPointF offset = QPointF(toPixels.dx(), toPixels.dy()) - area.topLeft();
    std::vector<char> taken(static_cast<std::size_t>(area.width()) * area.height());
    std::vector<QPoint> pixels;
    for (const QPointF point : points) {
        const QPointF position = ratio * frame.toDevice(point) + offset;
        if (position.x() >= 0 && position.x() < area.width() && position.y() >= 0 &&
            position.y() < area.height()) {
            const QPoint pixel(static_cast<int>(position.x()), static_cast<int>(position.y()));
            if (std::exchange(taken[static_cast<std::size_t>(pixel.y() >> coarse) * area.width() +
                                    (pixel.x() >> coarse)],
                              1) == 0) {
                pixels.push_back(pixel + area.topLeft());
            }
        }
    }
    return pixels;
}

/// Copies of one small image are ten times faster than shapes.
void stampSymbols(QPainter& painter, const Points& points, const MarkStyle& look, double size,
                  double opacity, const Frame& frame, const Style& style) {
    const QTransform toPixels = painter.deviceTransform();
    const double ratio = toPixels.m11();
    const int half = static_cast<int>(std::ceil(0.78 * size * ratio));
    QImage stamp(2 * half + 1, 2 * half + 1, QImage::Format_ARGB32_Premultiplied);
    stamp.fill(Qt::transparent);
    {
        QPainter stampPainter(&stamp);
        stampPainter.setRenderHint(QPainter::Antialiasing);
        stampPainter.translate(half + 0.5, half + 0.5);
        takeUp(stampPainter, look, size * ratio, opacity, style);
        stampPainter.drawPath(outlineOf(look.symbol, size * ratio));
    }

    std::vector<QPoint> corners =
        pixelsOf(points, frame, toPixels,
                 toPixels.mapRect(frame.rect()).toAlignedRect().adjusted(-half, -half, half, half));
    std::ranges::for_each(corners, [half](QPoint& pixel) { pixel -= QPoint(half, half); });
    if (auto* const canvas = dynamic_cast<QImage*>(painter.device());
        canvas && canvas->format() == QImage::Format_RGB32) {
        press(stamp, corners, *canvas);
        return;
    }
    painter.save();
    painter.setWorldTransform(toPixels.inverted(), true);
    for (const QPoint corner : corners) {
        painter.drawImage(corner, stamp);
    }
    painter.restore();
}

/// Draws the part of a symbol that is inside the rectangle.
void paintCut(QPainter& painter, const QPainterPath& symbol, const QRectF& rect) {
    if (painter.brush() == Qt::NoBrush) {
        for (const QPolygonF& stroke : symbol.toSubpathPolygons()) {
            for (Index i = 1; i < stroke.size(); ++i) {
                if (const std::optional<QLineF> part =
                        clipped(QLineF(stroke[i - 1], stroke[i]), rect)) {
                    painter.drawLine(*part);
                }
            }
        }
    } else if (const QPolygonF part = symbol.toFillPolygon().intersected(rect); !part.isEmpty()) {
        painter.drawPolygon(part);
    }
}

} // namespace

void paintSymbols(QPainter& painter, const Points& points, const MarkStyle& look, double size,
                  const Frame& frame, const Style& style, double opacity) {
    if (style.onScreen) {
        stampSymbols(painter, points, look, size, opacity, frame, style);
        return;
    }
    takeUp(painter, look, size, opacity, style);
    const QPainterPath outline = outlineOf(look.symbol, size);
    const QRectF bounds = outline.boundingRect();
    for (const QPointF point : points) {
        const QPointF position = frame.toDevice(point);
        if (frame.rect().contains(bounds.translated(position))) {
            painter.drawPath(outline.translated(position));
        } else if (frame.rect().intersects(bounds.translated(position))) {
            paintCut(painter, outline.translated(position), frame.rect());
        }
    }
}

} // namespace ballast
