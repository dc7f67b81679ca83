#include "ui/figure/page/cell_axes.h"

#include "ui/figure/canvas/fitted_text.h"
#include "ui/figure/canvas/geometry.h"
#include "ui/figure/canvas/paint_text.h"
#include "ui/figure/paint/paint_marks.h"

#include <QPainter>

namespace ballast {
namespace {

// In ems.
constexpr double tickLength = 0.3;
constexpr double toTickLabel = 0.55;
constexpr double nameRoom = 1.4;
constexpr double widestName = 14;

QFont tickFont(const Style& style) {
    return style.font(0.92);
}

double shareAlong(const ChartAxis& axis, double number) {
    const auto [low, high] = axis.range;
    return axis.logarithmic ? std::log(number / low) / std::log(high / low)
                            : (number - low) / (high - low);
}

double numberAlong(const ChartAxis& axis, double share) {
    const auto [low, high] = axis.range;
    return axis.logarithmic ? low * std::pow(high / low, share) : std::lerp(low, high, share);
}

Ticks decadesOf(Range range, double most) {
    const int last = static_cast<int>(std::floor(std::log10(range.high)));
    const int first = static_cast<int>(std::ceil(std::log10(range.low)));
    const int stride = static_cast<int>((last - first) / most) + 1;
    Ticks ticks;
    for (int power = first; power <= last; ++power) {
        if (power % stride == 0) {
            ticks[std::pow(10, power)] = withPowersOfTen(QString("1e%1").arg(power));
        }
    }
    return ticks;
}

/// At least `apart` from each other along an axis of that length.
Ticks ticksAlong(const ChartAxis& axis, bool upright, double length, double apart,
                 const Style& style) {
    if (!axis.names.isEmpty() || !axis.hasTicks) {
        return spacedNames(axis, upright, length, tickFont(style));
    }
    if (axis.logarithmic) {
        return decadesOf(axis.range, std::max(length / apart, 1.0));
    }
    const auto ticksAt = [&](double least) {
        const double step = roundStep((axis.range.high - axis.range.low) * least / length);
        Ticks ticks =
            ticksBetween(axis.range.low, axis.range.high, axis.whole ? std::max(step, 1.0) : step);
        std::ranges::transform(ticks, ticks.begin(), withPowersOfTen);
        return ticks;
    };
    const Ticks ticks = ticksAt(apart);
    const double needed = upright ? 0 : widestLabel(ticks, tickFont(style)) + 0.8 * style.textSize;
    return needed > apart ? ticksAt(needed) : ticks;
}

double labelWidthOf(const CellAxes& axes, const Style& style) {
    return std::min(widestLabel(axes.yTicks, tickFont(style)) + 1, widestName * style.textSize);
}

} // namespace

QPointF CellAxes::toDevice(QPointF numbers) const {
    return {rect.left() + shareAlong(x, numbers.x()) * rect.width(),
            rect.bottom() - shareAlong(y, numbers.y()) * rect.height()};
}

QPointF CellAxes::toNumbers(QPointF position) const {
    return {numberAlong(x, (position.x() - rect.left()) / rect.width()),
            numberAlong(y, (rect.bottom() - position.y()) / rect.height())};
}

double CellAxes::roomBeside(const Style& style) const {
    return (yTicks.isEmpty() ? 0 : toTickLabel * style.textSize + labelWidthOf(*this, style)) +
           (y.label.isEmpty() ? 0 : nameRoom * style.textSize);
}

double CellAxes::roomBeneath(const Style& style) const {
    return ((xTicks.isEmpty() ? 0.25 : toTickLabel + 0.9) + (x.label.isEmpty() ? 0 : nameRoom)) *
           style.textSize;
}

CellAxes axesOf(const Plot& plot, const QRectF& rect, const Style& style) {
    const double em = style.textSize;
    const double apart = std::clamp(std::min(rect.width(), rect.height()) / 7, 1.7 * em, 5 * em);
    return {rect, plot.x, plot.y, ticksAlong(plot.x, false, rect.width(), apart, style),
            ticksAlong(plot.y, true, rect.height(), apart, style)};
}

CellAxes axesOf(const PageCell& cell, const QRectF& rect, const Style& style) {
    if (cell.plot) {
        return axesOf(*cell.plot, rect, style);
    }
    const PlaneAxes& plane = cell.plane;
    const ViewBox box = Frame(rect, plane.view).visible();
    const auto axisOf = [&](const QString& label, AxisUnits units, double low, double high) {
        return ChartAxis{
            .label = plane.shown ? label : QString(),
            .range = {units.offset + units.unit * low, units.offset + units.unit * high},
            .hasTicks = plane.shown && !label.isEmpty()};
    };
    CellAxes axes = axesOf(Plot{.x = axisOf(plane.xLabel, plane.units[0], box.left, box.right),
                                .y = axisOf(plane.yLabel, plane.units[1], box.bottom, box.top)},
                           rect, style);
    // A label at the very edge would run into the next panel's.
    const double spare =
        rect.width() / 2 + 0.3 * style.textSize - widestLabel(axes.xTicks, tickFont(style)) / 2;
    axes.xTicks.removeIf([&](Ticks::iterator tick) {
        return std::abs(shareAlong(axes.x, tick.key()) - 0.5) * rect.width() > spare;
    });
    return axes;
}

void paintXAxis(QPainter& painter, const CellAxes& axes, bool labelled, const Style& style) {
    const double em = style.textSize;
    const QRectF& rect = axes.rect;
    painter.setFont(tickFont(style));
    for (auto tick = axes.xTicks.begin(); tick != axes.xTicks.end(); ++tick) {
        const QPointF foot(rect.left() + shareAlong(axes.x, tick.key()) * rect.width(),
                           rect.bottom());
        painter.setPen(penFor({.ink = Ink::Faint}, style));
        painter.drawLine(foot, foot + QPointF(0, tickLength * em));
        painter.setPen(style.paleText(0.2));
        const double room = rect.width() / static_cast<double>(axes.xTicks.size());
        const QPointF middle = foot + QPointF(0, (toTickLabel + 0.42) * em);
        if (labelled && axes.x.names.isEmpty()) {
            paintText(painter, tick.value(), middle, Anchor::Middle);
        } else if (labelled) {
            paintCentred(painter, {tick.value()}, {middle.x() - room / 2, middle.y(), room, 0});
        }
    }
    if (labelled) {
        painter.setFont(style.font());
        painter.setPen(style.colour(Ink::Text));
        paintCentred(painter, axisWordings(axes.x.label),
                     {rect.left() - em / 2, rect.bottom() + axes.roomBeneath(style) - nameRoom * em,
                      rect.width() + em, nameRoom * em});
    }
}

void paintYAxis(QPainter& painter, const CellAxes& axes, bool labelled, const Style& style,
                bool onRight) {
    const double em = style.textSize;
    const QRectF& rect = axes.rect;
    const double edge = onRight ? rect.right() : rect.left();
    const QPointF outward(onRight ? em : -em, 0);
    for (auto tick = axes.yTicks.begin(); tick != axes.yTicks.end(); ++tick) {
        const QPointF foot(edge, rect.bottom() - shareAlong(axes.y, tick.key()) * rect.height());
        painter.setPen(penFor({.ink = Ink::Faint}, style));
        painter.drawLine(foot, foot + tickLength * outward);
        if (labelled) {
            const FittedText label =
                fitText({tick.value()}, tickFont(style), labelWidthOf(axes, style));
            painter.setFont(label.font);
            painter.setPen(style.paleText(0.2));
            paintText(painter, label.text, foot + toTickLabel * outward,
                      onRight ? Anchor::Left : Anchor::Right);
        }
    }
    if (labelled) {
        const double room = axes.roomBeside(style);
        painter.setFont(style.font());
        painter.setPen(style.colour(Ink::Text));
        paintUpright(painter, axisWordings(axes.y.label),
                     {onRight ? edge + room - 1.15 * em : edge - room, rect.top() - em, 1.05 * em,
                      rect.height() + 2 * em});
    }
}

} // namespace ballast
