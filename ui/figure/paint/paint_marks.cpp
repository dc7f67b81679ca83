#include "ui/figure/paint/paint_marks.h"

#include "ui/figure/paint/crowding.h"
#include "ui/figure/paint/label_painter.h"
#include "ui/figure/paint/region_tracer.h"
#include "ui/figure/paint/symbols.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <set>

namespace ballast {
namespace {

/// An open arrowhead with its tip at `tip`, pointing along the unit vector `along`.
void paintChevron(QPainter& painter, QPointF tip, QPointF along, double size) {
    const QPointF across(-along.y(), along.x());
    painter.drawPolyline(
        QPolygonF({tip - size * (along + across), tip, tip - size * (along - across)}));
}

class MarkPainter {
public:
    MarkPainter(QPainter& painter, const std::vector<Mark>& marks, const Frame& frame,
                const Style& style, double symbolSize, RegionTracer& tracer)
        : painter_(painter), frame_(frame), style_(style), symbolSize_(symbolSize), tracer_(tracer),
          labels_(painter, marks, frame, style, symbolSize) {}

    void paint(const MarkStyle& look, const Points& points) {
        paintSymbols(painter_, points, look, look.size * symbolSize_, frame_, style_,
                     look.opacity ? *look.opacity
                                  : crowdedOpacity(points, symbolSize_, frame_, style_.onScreen));
    }

    /// At the edge, in the direction of each point that lies beyond it.
    void pointTo(const MarkStyle& look, const Points& points) {
        const double size = 0.45 * style_.markerSize;
        const QRectF edge = frame_.rect().marginsRemoved(0.6 * QMarginsF(size, size, size, size));
        std::set<std::pair<int, int>> taken;
        painter_.setPen(penFor(look, style_));
        for (const QPointF point : points) {
            const QPointF position = frame_.toDevice(point);
            const std::optional<QLineF> ray = clipped(QLineF(edge.center(), position), edge);
            if (ray && !frame_.rect().contains(position) &&
                taken.emplace(qRound(ray->x2() / size / 2), qRound(ray->y2() / size / 2)).second) {
                paintChevron(painter_, ray->p2(), (ray->p2() - ray->p1()) / ray->length(), size);
            }
        }
    }

    void paint(const MarkStyle& look, const Segments& segments) {
        QList<QLineF> visible;
        for (const QLineF& segment : segments) {
            const QLineF onDevice(frame_.toDevice(segment.p1()), frame_.toDevice(segment.p2()));
            if (const std::optional<QLineF> part = clipped(onDevice, frame_.rect())) {
                visible << *part;
            }
        }
        painter_.setPen(penFor(look, style_));
        painter_.drawLines(visible);
    }

    void paint(const MarkStyle& look, const Line& line) {
        if (const std::optional<QLineF> part = clipped(frame_.toDevice(line), frame_.rect())) {
            painter_.setPen(penFor(look, style_));
            painter_.drawLine(*part);
        }
    }

    void paint(const MarkStyle& look, const HalfPlane& half) {
        QPainterPath area;
        area.addPolygon(clipped(QPolygonF(frame_.rect()), frame_.toDevice(half.edge)));
        shade(look, area);
    }

    void paint(const MarkStyle& look, QPolygonF outline) {
        std::ranges::for_each(outline, [this](QPointF& point) { point = frame_.toDevice(point); });
        stroke(look, outline);
    }

    void paint(const MarkStyle& look, const Region& region) {
        QPainterPath area;
        for (const QPolygonF& contour : tracer_.contoursOf(region)) {
            region.filled ? area.addPolygon(clipped(contour, frame_.rect()))
                          : stroke(look, contour);
        }
        shade(look, area);
    }

    void paint(const MarkStyle& look, const Labels& labels) { labels_.paint(look, labels); }

private:
    void shade(const MarkStyle& look, QPainterPath area) {
        if (area.isEmpty()) {
            return;
        }
        area.setFillRule(Qt::WindingFill);
        area.closeSubpath();
        QColor veil = style_.colour({.ink = look.ink, .colour = look.colour});
        veil.setAlphaF(static_cast<float>(look.strength));
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(style_.transparent && !look.opaque ? veil : style_.colour(look));
        // The boundary covers the one edge that would show steps.
        painter_.setRenderHint(QPainter::Antialiasing, !style_.onScreen);
        painter_.drawPath(area);
        painter_.setRenderHint(QPainter::Antialiasing);
    }

    void stroke(const MarkStyle& look, const QPolygonF& line) {
        QPen pen = penFor(look, style_);
        pen.setJoinStyle(Qt::BevelJoin);
        painter_.setPen(pen);
        for (const QPolygonF& part : visibleParts(line, frame_.rect())) {
            painter_.drawPolyline(part);
        }
    }

    QPainter& painter_;
    const Frame& frame_;
    const Style& style_;
    double symbolSize_;
    RegionTracer& tracer_;
    LabelPainter labels_;
};

} // namespace

QPen penFor(const MarkStyle& look, const Style& style) {
    QPen pen(style.colour(look), look.size * style.lineWidth, Qt::SolidLine, Qt::FlatCap);
    if (look.dash != Dash::Solid) {
        pen.setDashPattern(look.dash == Dash::Dotted ? QList<double>{1.5, 2.5}
                                                     : QList<double>{5, 3.5});
    }
    // Only a cosmetic pen one pixel wide takes Qt's fast path, which is twenty times faster.
    if (style.onScreen && pen.widthF() <= 1) {
        pen.setWidth(1);
        pen.setCosmetic(true);
    }
    return pen;
}

void paintMarks(QPainter& painter, const std::vector<Mark>& marks, const Frame& frame,
                const Style& style, RegionTracer* kept,
                const std::function<bool(const Mark&)>& wanted) {
    RegionTracer own;
    RegionTracer& tracer = kept ? *kept : own;
    tracer.beginPicture(frame, style.onScreen);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (style.onScreen) {
        painter.setClipRect(frame.rect().toRect(), Qt::IntersectClip);
    }
    MarkPainter markPainter(painter, marks, frame, style, crowdedSize(marks, frame, style), tracer);
    for (const Mark& mark : marks) {
        if (wanted && !wanted(mark)) {
            continue;
        }
        MarkStyle look = mark.look;
        look.strength *= mark.faded ? 0.28 : 1;
        if (mark.role == Role::Outliers) {
            markPainter.pointTo(look, std::get<Points>(mark.geometry));
        } else if (!mark.faded || !std::holds_alternative<Labels>(mark.geometry)) {
            std::visit([&](const auto& geometry) { markPainter.paint(look, geometry); },
                       mark.geometry);
        }
    }
    painter.restore();
}

void paintDot(QPainter& painter, QPointF position, const MarkStyle& look, double size,
              const Style& style) {
    const QRectF room(position - QPointF(size, size), 2 * QSizeF(size, size));
    paintSymbols(painter, {QPointF()}, look, size, Frame(room, {}), style,
                 std::max(look.opacity.value_or(1), 0.5));
}

void paintKey(QPainter& painter, const Mark& mark, const QRectF& rect, const Style& style) {
    painter.setRenderHint(QPainter::Antialiasing);
    if (mark.role == Role::Outliers) {
        painter.setPen(penFor({.size = mark.look.size}, style));
        paintChevron(painter, rect.center() + QPointF(0.15 * style.textSize, 0), {1, 0},
                     0.3 * style.textSize);
        return;
    }
    if (std::holds_alternative<Points>(mark.geometry)) {
        const double size = std::min(1.1 * style.markerSize, 0.75 * style.textSize);
        MarkStyle look = mark.look;
        look.size = look.symbol > Symbol::Cross ? 1.3 : 1;
        paintDot(painter, rect.center(), look, look.size * size, style);
        return;
    }
    if (mark.role == Role::ChartArea) {
        painter.setPen(penFor(mark.look, style));
        painter.setBrush(blend(style.background(), style.colour(mark.look), 0.3));
        painter.drawRect(rect.adjusted(0, 0.28 * rect.height(), 0, -0.28 * rect.height()));
        return;
    }
    if (mark.role == Role::Bands) {
        const QRectF bar = rect.adjusted(0, rect.height() / 4, 0, -rect.height() / 4);
        for (int band = 0; band < bandCount; ++band) {
            painter.fillRect(
                bar.adjusted(bar.width() * band / bandCount, 0, 0, 0),
                style.colour(bandLook(band, band < bandCount / 2 ? Ink::Majority : Ink::Minority,
                                      bandCount / 2)));
        }
        return;
    }
    // One line alone needs more ink than hundreds together.
    MarkStyle look = mark.look;
    look.strength = std::max(look.strength, mark.role == Role::OtherSamples ? 0.35 : 0.8);
    painter.setPen(penFor(look, style));
    const double y = std::floor(rect.center().y()) + 0.5;
    painter.drawLine(QLineF(rect.left(), y, rect.right(), y));
}

} // namespace ballast
