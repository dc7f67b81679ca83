#include "ui/figure/paint/axes.h"

#include "ui/figure/canvas/fitted_text.h"
#include "ui/figure/canvas/geometry.h"
#include "ui/figure/canvas/paint_text.h"
#include "ui/figure/paint/paint_marks.h"

#include <QPainter>
#include <QtMath>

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

/// Every n-th of the names in range, so that none overlaps the next along an axis of that length.
Ticks spacedNames(const ChartAxis& axis, bool upright, double length, const Style& style) {
    const QFont font = tickFont(style);
    const auto isInRange = [&](double at) { return at >= axis.range.low && at <= axis.range.high; };
    const auto count = static_cast<double>(std::ranges::count_if(axis.names.keys(), isInRange));
    const double room =
        std::max(0.9 * QFontMetricsF(font).height(),
                 upright ? 0 : tickLabelWidth(axis.names, style) + widthOfText(" ", font));
    const Index stride = count > 3 ? qCeil(room * count / std::max(length, 1.0)) : 1;
    Ticks names = axis.names;
    Index number = 0;
    names.removeIf(
        [&](Ticks::iterator name) { return number++ % stride != 0 || !isInRange(name.key()); });
    return names;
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
        return spacedNames(axis, upright, length, style);
    }
    // A zoom may leave less than a decade, which gets plain ticks.
    if (axis.logarithmic && axis.range.high >= 10 * axis.range.low) {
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
    const double needed = upright ? 0 : tickLabelWidth(ticks, style) + 0.8 * style.textSize;
    return needed > apart ? ticksAt(needed) : ticks;
}

/// The least distance between the ticks of an axis of that length.
double tickSpacing(double length, const Style& style) {
    return std::clamp(length / 7, 1.7 * style.textSize, 5 * style.textSize);
}

double yLabelRoom(const Axes& axes, const Style& style) {
    return std::min((axes.y.headings.empty() ? 1 : 1.15) * tickLabelWidth(axes.yTicks, style) + 1,
                    widestName * style.textSize);
}

/// "PC 1 (26% of variance)", then "PC 1 (26%)". On screen what follows a comma may go too, but on
/// paper it may be the author's.
QStringList wordingsOfName(const ChartAxis& axis, const Style& style) {
    const QString brief = axis.label.simplified().remove(" of variance");
    return {axis.label.simplified(), brief, style.onScreen ? brief.section(',', 0, 0) : brief};
}

/// A level or upright line, which on screen is sharper without antialiasing.
void paintRule(QPainter& painter, const QLineF& line, const MarkStyle& look, const Style& style) {
    QPen pen = penFor(look, style);
    // A cosmetic pen would be a hairline on a dense screen.
    pen.setCosmetic(false);
    painter.setPen(pen);
    painter.setRenderHint(QPainter::Antialiasing, !style.onScreen);
    painter.drawLine(line);
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace

double ChartAxis::shareOf(double number) const {
    const auto [low, high] = range;
    return logarithmic ? std::log(number / low) / std::log(high / low)
                       : (number - low) / (high - low);
}

double ChartAxis::numberAt(double share) const {
    const auto [low, high] = range;
    return logarithmic ? low * std::pow(high / low, share) : std::lerp(low, high, share);
}

QPointF Axes::toDevice(QPointF numbers) const {
    return {rect.left() + x.shareOf(numbers.x()) * rect.width(),
            rect.bottom() - y.shareOf(numbers.y()) * rect.height()};
}

QPointF Axes::toNumbers(QPointF position) const {
    return {x.numberAt((position.x() - rect.left()) / rect.width()),
            y.numberAt((rect.bottom() - position.y()) / rect.height())};
}

double Axes::roomBeside(const Style& style) const {
    return (yTicks.isEmpty() ? 0 : toTickLabel * style.textSize + yLabelRoom(*this, style)) +
           (y.label.isEmpty() ? 0 : nameRoom * style.textSize);
}

double Axes::roomBeneath(const Style& style) const {
    return ((xTicks.isEmpty() ? 0.25 : toTickLabel + 0.9) + (x.label.isEmpty() ? 0 : nameRoom)) *
           style.textSize;
}

Axes axesOf(const ChartAxis& x, const ChartAxis& y, const QRectF& rect, const Style& style) {
    return {rect, x, y, ticksAlong(x, false, rect.width(), tickSpacing(rect.width(), style), style),
            ticksAlong(y, true, rect.height(), tickSpacing(rect.height(), style), style)};
}

Axes axesOf(const PlaneAxes& plane, const QRectF& rect, const Style& style) {
    const ViewBox box = Frame(rect, plane.view).visible();
    const auto axisOf = [&](const QString& label, AxisUnits units, double low, double high) {
        return ChartAxis{
            .label = plane.shown ? label : QString(),
            .range = {units.offset + units.unit * low, units.offset + units.unit * high},
            .hasTicks = plane.shown && !label.isEmpty()};
    };
    Axes axes{rect, axisOf(plane.xLabel, plane.units[0], box.left, box.right),
              axisOf(plane.yLabel, plane.units[1], box.bottom, box.top)};
    // Both axes have one scale, and so one spacing.
    const double apart = tickSpacing(std::min(rect.width(), rect.height()), style);
    axes.xTicks = ticksAlong(axes.x, false, rect.width(), apart, style);
    axes.yTicks = ticksAlong(axes.y, true, rect.height(), apart, style);
    // A label at the very edge would run into the next panel's.
    const double spare =
        rect.width() / 2 + 0.3 * style.textSize - tickLabelWidth(axes.xTicks, style) / 2;
    axes.xTicks.removeIf([&](Ticks::iterator tick) {
        return std::abs(axes.x.shareOf(tick.key()) - 0.5) * rect.width() > spare;
    });
    return axes;
}

double tickLabelWidth(const Ticks& ticks, const Style& style) {
    const QFont font = tickFont(style);
    double widest = 0;
    for (const QString& label : ticks) {
        widest = std::max(widest, widthOfText(label, font));
    }
    return widest;
}

void paintXAxis(QPainter& painter, const Axes& axes, bool labelled, const Style& style) {
    const double em = style.textSize;
    const QRectF& rect = axes.rect;
    painter.setFont(tickFont(style));
    for (auto tick = axes.xTicks.begin(); tick != axes.xTicks.end(); ++tick) {
        const QPointF foot(rect.left() + axes.x.shareOf(tick.key()) * rect.width(), rect.bottom());
        paintRule(painter, {foot, foot + QPointF(0, tickLength * em)}, {.ink = Ink::Faint}, style);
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
        paintCentred(painter, wordingsOfName(axes.x, style),
                     {rect.left() - em / 2, rect.bottom() + axes.roomBeneath(style) - nameRoom * em,
                      rect.width() + em, nameRoom * em});
    }
}

void paintYAxis(QPainter& painter, const Axes& axes, bool labelled, const Style& style,
                bool onRight) {
    const double em = style.textSize;
    const QRectF& rect = axes.rect;
    const double edge = onRight ? rect.right() : rect.left();
    const double labelRoom = labelled ? yLabelRoom(axes, style) : 0;
    const QPointF outward(onRight ? em : -em, 0);
    for (auto tick = axes.yTicks.begin(); tick != axes.yTicks.end(); ++tick) {
        const QPointF foot(edge, rect.bottom() - axes.y.shareOf(tick.key()) * rect.height());
        const bool heads = axes.y.headings.contains(tick.key());
        if (axes.y.headings.empty()) {
            paintRule(painter, {foot, foot + tickLength * outward}, {.ink = Ink::Faint}, style);
        }
        if (labelled) {
            const FittedText label = fitText(
                {tick.value()}, heads ? style.font(0.92, true) : tickFont(style), labelRoom);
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
        paintUpright(painter, wordingsOfName(axes.y, style),
                     {onRight ? edge + room - 1.15 * em : edge - room, rect.top() - em, 1.05 * em,
                      rect.height() + 2 * em});
    }
}

void paintGridLines(QPainter& painter, const Axes& axes, const Style& style) {
    constexpr MarkStyle look{.ink = Ink::Faint, .size = 0.8, .strength = 0.2};
    const QRectF& rect = axes.rect;
    for (const double tick : axes.x.names.isEmpty() ? axes.xTicks.keys() : QList<double>()) {
        const double x = rect.left() + axes.x.shareOf(tick) * rect.width();
        paintRule(painter, {x, rect.top(), x, rect.bottom()}, look, style);
    }
    for (const double tick : axes.y.names.isEmpty() ? axes.yTicks.keys() : QList<double>()) {
        const double y = rect.bottom() - axes.y.shareOf(tick) * rect.height();
        paintRule(painter, {rect.left(), y, rect.right(), y}, look, style);
    }
}

} // namespace ballast
