#include "ui/figure/chart/paint_plot.h"

#include "ui/figure/canvas/fitted_text.h"
#include "ui/figure/canvas/paint_text.h"
#include "ui/figure/paint/paint_marks.h"
#include "ui/figure/paint/symbols.h"

#include <QPainter>

#include <array>

namespace ballast {
namespace {

/// The viridis colour map, interpolated between five of its colours.
QColor viridis(double share, const Style& style) {
    if (style.colours == Colours::Greyscale) {
        return blend(QColor(0x202020), QColor(0xf0f0f0), share);
    }
    constexpr std::array<QRgb, 5> stops{0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xfde725};
    const int below = std::min(static_cast<int>(4 * share), 3);
    return blend(stops.at(below), stops.at(below + 1), 4 * share - below);
}

QColor colourOf(Ramp ramp, double share, const Style& style) {
    if (ramp == Ramp::Viridis) {
        return viridis(share, style);
    }
    if (ramp == Ramp::Plan) {
        const QColor middle = style.colour(Ink::Purple);
        return share < 0.6 ? blend(style.background(), middle, share / 0.6)
                           : blend(middle, style.colour(Ink::Text), (share - 0.6) / 0.5);
    }
    const Ink ink = ramp == Ramp::Minority ? Ink::Minority : Ink::Majority;
    return style.colour({.ink = ramp == Ramp::Grey ? Ink::Faint : ink, .strength = share});
}

QRectF areaOn(const Axes& axes, const QRectF& area) {
    return QRectF(axes.toDevice(area.topLeft()), axes.toDevice(area.bottomRight())).normalized();
}

void paintTile(QPainter& painter, const Tile& tile, const QRectF& area, const Style& style) {
    const QColor colour = colourOf(tile.ramp, tile.share, style);
    painter.setBrush(colour);
    painter.setPen(tile.marks.empty() ? QPen(style.background(), style.lineWidth)
                                      : penFor({.ink = Ink::Faint, .strength = 0.4}, style));
    painter.drawRect(area);

    const double side = std::min(area.width(), area.height());
    const Frame frame(area.marginsRemoved(0.06 * QMarginsF(side, side, side, side)), tile.view);
    const double size = std::clamp(side / 18, 0.35 * style.markerSize, style.markerSize);
    for (const Mark& mark : side >= 2 ? tile.marks : std::vector<Mark>()) {
        paintSymbols(painter, std::get<Points>(mark.geometry), mark.look, size, frame, style);
    }
    if (tile.wordings.isEmpty() || area.height() < 0.9 * style.textSize) {
        return;
    }
    // All of a map's numbers have one size, whether they are bold or not.
    if (FittedText text = fitText(tile.wordings, style.font(0.9, !style.onScreen || tile.bold),
                                  0.94 * area.width());
        !text.cut) {
        text.font.setBold(tile.bold);
        painter.setFont(text.font);
        painter.setPen(qGray(colour.rgb()) < 128 ? Qt::white : Qt::black);
        paintLine(painter, text.text, area, true);
    }
}

/// A pixel to each cell. It is far quicker than rectangles, but would put a bitmap in a vector
/// file.
void paintHeatAsImage(QPainter& painter, const HeatMap& heat, const QRectF& area,
                      const Style& style) {
    QImage image(static_cast<int>(heat.shares[0].size()), static_cast<int>(heat.shares.size()),
                 QImage::Format_Indexed8);
    for (int level = 0; level < 256; ++level) {
        image.setColor(level, colourOf(heat.ramp, level / 255.0, style).rgb());
    }
    int row = image.height();
    for (const std::vector<double>& line : heat.shares) {
        std::ranges::transform(line, image.scanLine(--row),
                               [](double share) { return static_cast<uchar>(255 * share); });
    }
    painter.drawImage(area, image);
}

/// Each run of cells with one colour is a rectangle.
void paintHeatAsShapes(QPainter& painter, const HeatMap& heat, const Axes& axes,
                       const Style& style) {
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

void paintSeries(QPainter& painter, const Series& series, const Axes& axes, const Style& style) {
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
    // The quick pen for thin lines draws dots too faintly, and a chart has few lines.
    pen.setCosmetic(false);
    painter.setPen(pen);
    for (const QPolygonF& part : series.hasLine
                                     ? visibleParts(line, axes.rect.adjusted(-1, -1, 1, 1))
                                     : std::vector<QPolygonF>()) {
        painter.drawPolyline(part);
    }
    // The dot that can be dragged is larger only on screen.
    const double size =
        1.2 * (style.onScreen ? series.dotSize : std::min(series.dotSize, 1.1)) * style.markerSize;
    for (const QPointF position : size > 0 ? line : QPolygonF()) {
        if (axes.rect.adjusted(-size, -size, size, size).contains(position)) {
            paintDot(painter, position, series.look, size, style);
        }
    }
    if (!series.value.isEmpty() && axes.rect.contains(line.front())) {
        painter.setFont(style.font(0.88));
        painter.setPen(blend(style.colour(series.look), style.colour(Ink::Text), 0.25));
        const double half = widthOfText(series.value, painter.font()) / 2 + style.lineWidth;
        paintText(painter, series.value,
                  {std::min(std::max(line.front().x(), axes.rect.left() + half),
                            axes.rect.right() - half),
                   line.front().y() - 0.95 * style.textSize},
                  Anchor::Middle);
    }
}

void paintOutline(QPainter& painter, const MarkStyle& look, const QRectF& area,
                  const Style& style) {
    painter.setBrush(Qt::NoBrush);
    // A rim of the background sets a heavy outline off from any colour.
    if (look.size > 2) {
        painter.setPen(QPen(style.background(), (look.size + 2) * style.lineWidth));
        painter.drawRect(area);
    }
    painter.setPen(penFor(look, style));
    // Around a thin band, so that it does not hide it.
    const double outset = std::min(area.width(), area.height()) < 8 * style.lineWidth
                              ? (look.size + 1) * style.lineWidth
                              : 0;
    painter.drawRect(area.adjusted(-outset, -outset, outset, outset));
}

} // namespace

void paintPlot(QPainter& painter, const Plot& plot, const Axes& axes, const Style& style) {
    painter.save();
    if (style.onScreen) {
        painter.setClipRect(axes.rect, Qt::IntersectClip);
    }
    if (!plot.heat) {
        paintGridLines(painter, axes, style);
    } else if (style.onScreen) {
        paintHeatAsImage(painter, *plot.heat,
                         areaOn(axes, {0, 0, plot.x.range.high, plot.y.range.high}), style);
    } else {
        paintHeatAsShapes(painter, *plot.heat, axes, style);
    }
    for (const Tile& tile : plot.tiles) {
        if (const QRectF area = areaOn(axes, tile.area); area.intersects(axes.rect)) {
            paintTile(painter, tile, area, style);
        }
    }
    for (const Series& series : plot.series) {
        paintSeries(painter, series, axes, style);
    }
    for (const Outline& outline : style.onScreen ? plot.outlines : std::vector<Outline>()) {
        paintOutline(painter, outline.look, areaOn(axes, outline.area), style);
    }
    painter.restore();
}

} // namespace ballast
