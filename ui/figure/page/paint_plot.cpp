#include "ui/figure/page/paint_plot.h"

#include "ui/figure/paint/paint_marks.h"

#include <QPainter>

namespace ballast {
namespace {

QRectF areaOn(const CellAxes& axes, const QRectF& area) {
    return QRectF(axes.toDevice(area.topLeft()), axes.toDevice(area.bottomRight())).normalized();
}

void paintGridLines(QPainter& painter, const CellAxes& axes, const Style& style) {
    const QRectF& rect = axes.rect;
    painter.setPen(penFor({.ink = Ink::Faint, .size = 0.8, .strength = 0.2}, style));
    for (const double tick : axes.x.names.isEmpty() ? axes.xTicks.keys() : QList<double>()) {
        const double x = axes.toDevice({tick, axes.y.range.high}).x();
        painter.drawLine(QLineF(x, rect.top(), x, rect.bottom()));
    }
    for (const double tick : axes.y.names.isEmpty() ? axes.yTicks.keys() : QList<double>()) {
        const double y = axes.toDevice({axes.x.range.high, tick}).y();
        painter.drawLine(QLineF(rect.left(), y, rect.right(), y));
    }
}

/// Each run of cells with one colour is a rectangle.
void paintHeat(QPainter& painter, const HeatMap& heat, const CellAxes& axes, const Style& style) {
    const QSizeF cell(axes.x.range.high / static_cast<double>(heat.shares[0].size()),
                      axes.y.range.high / static_cast<double>(heat.shares.size()));
    const auto rounded = [](double share) { return std::round(40 * share) / 40; };
    double y = 0;
    for (const std::vector<double>& line : heat.shares) {
        for (auto first = line.begin(); first != line.end();) {
            const auto end = std::find_if(
                first, line.end(), [&](double share) { return rounded(share) != rounded(*first); });
            if (const QColor colour = colourOf(heat.ramp, rounded(*first), style);
                colour != style.background()) {
                painter.setBrush(colour);
                // A hairline of the same colour closes the seams.
                painter.setPen(QPen(colour, style.lineWidth / 2));
                painter.drawRect(
                    areaOn(axes, {cell.width() * static_cast<double>(first - line.begin()), y,
                                  cell.width() * static_cast<double>(end - first), cell.height()}));
            }
            first = end;
        }
        y += cell.height();
    }
}

void paintSeries(QPainter& painter, const Series& series, const CellAxes& axes,
                 const Style& style) {
    QPolygonF line;
    for (const QPointF point : series.points) {
        line << axes.toDevice(point);
    }
    if (series.filled) {
        QColor shade = style.colour(series.look);
        shade.setAlphaF(0.3F);
        painter.setPen(Qt::NoPen);
        painter.setBrush(shade);
        painter.drawPolygon(clipped(line, axes.rect));
    }
    QPen pen = penFor(series.look, style);
    pen.setJoinStyle(Qt::BevelJoin);
    painter.setPen(pen);
    for (const QPolygonF& part : series.hasLine
                                     ? visibleParts(line, axes.rect.adjusted(-1, -1, 1, 1))
                                     : std::vector<QPolygonF>()) {
        painter.drawPolyline(part);
    }
    for (const QPointF position : series.dotSize > 0 ? line : QPolygonF()) {
        // The dot that can be dragged is larger only on screen.
        paintDot(painter, position, series.look,
                 1.2 * std::min(series.dotSize, 1.1) * style.markerSize, style);
    }
}

} // namespace

void paintPlot(QPainter& painter, const Plot& plot, const CellAxes& axes, const Style& style) {
    if (plot.heat) {
        paintHeat(painter, *plot.heat, axes, style);
    } else {
        paintGridLines(painter, axes, style);
    }
    for (const Tile& tile : plot.tiles) {
        paintTile(painter, tile, areaOn(axes, tile.area), style);
    }
    for (const Series& series : plot.series) {
        paintSeries(painter, series, axes, style);
    }
}

} // namespace ballast
