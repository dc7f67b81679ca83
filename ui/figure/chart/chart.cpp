#include "ui/figure/chart/chart.h"

#include "ui/figure/canvas/fitted_text.h"
#include "ui/figure/canvas/paint_text.h"
#include "ui/figure/paint/paint_marks.h"
#include "ui/figure/paint/symbols.h"

#include <QPainter>
#include <QtMath>

#include <array>

namespace ballast {
namespace {

/// From five of its colours. Its lightness rises evenly.
QColor viridis(double share, const Style& style) {
    if (style.colours == Colours::Greyscale) {
        return blend(QColor(0x202020), QColor(0xf0f0f0), share);
    }
    constexpr std::array<QRgb, 5> stops{0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xfde725};
    const int below = std::min(static_cast<int>(4 * share), 3);
    return blend(stops.at(below), stops.at(below + 1), 4 * share - below);
}

} // namespace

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

Ticks spacedNames(const ChartAxis& axis, bool upright, double length, const QFont& font) {
    const double room =
        std::max(0.9 * QFontMetricsF(font).height(),
                 upright ? 0 : widestLabel(axis.names, font) + widthOfText(" ", font));
    const Index stride =
        axis.names.size() > 3
            ? qCeil(room * static_cast<double>(axis.names.size()) / std::max(length, 1.0))
            : 1;
    Ticks names = axis.names;
    Index number = 0;
    names.removeIf([&](Ticks::iterator /*name*/) { return number++ % stride != 0; });
    return names;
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

Plot colourBar(Ramp ramp, const Ticks& ticks, const QString& label) {
    HeatMap heat{ramp};
    for (int band = 0; band <= 40; ++band) {
        heat.shares.push_back({band / 40.0});
    }
    return {.x = {.hasTicks = false},
            .y = {.label = label, .names = ticks},
            .heat = std::make_shared<const HeatMap>(heat),
            .isColourBar = true};
}

} // namespace ballast
