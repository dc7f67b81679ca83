#include "ui/figure/page/page_notes.h"

#include "ui/figure/canvas/fitted_text.h"
#include "ui/figure/canvas/paint_text.h"
#include "ui/figure/paint/paint_marks.h"

#include <QPainter>

namespace ballast {
namespace {

QFont noteFont(const Style& style) {
    return style.font(0.92);
}

/// As near to that centre as the frame allows.
QRectF boxWithin(const QRectF& frame, QSizeF size, QPointF centre, double margin) {
    const auto within = [margin](double wanted, double low, double high, double length) {
        return std::max(std::min(wanted - length / 2, high - margin - length), low + margin);
    };
    return {QPointF(within(centre.x(), frame.left(), frame.right(), size.width()),
                    within(centre.y(), frame.top(), frame.bottom(), size.height())),
            size};
}

/// What a box in one frame would hide.
class Obstacles {
public:
    Obstacles(const PageCell& cell, const CellLayout& layout) {
        for (const Mark& mark : cell.panel.marks) {
            addMark(mark, layout.panel.frame);
        }
        for (const Series& series : cell.plot ? cell.plot->series : std::vector<Series>()) {
            for (std::size_t i = 0; i < series.points.size(); ++i) {
                addLine({layout.axes.toDevice(series.points[i]),
                         layout.axes.toDevice(series.points[series.hasLine && i > 0 ? i - 1 : i])},
                        series.look.ink == Ink::Faint ? 0.1 : 1);
            }
        }
        for (const NoteLayout& note : layout.notes) {
            add(note.box);
        }
        if (layout.inset) {
            add(layout.inset->frame.rect());
        }
    }

    void add(const QRectF& box) { boxes_.push_back(box); }

    double costOf(const QRectF& box) const {
        double cost = 0;
        for (const auto& [point, weight] : points_) {
            cost += box.contains(point) ? weight : 0;
        }
        for (const QRectF& other : boxes_) {
            cost += box.intersects(other) ? 1e6 : 0;
        }
        return cost;
    }

    QRectF bestCorner(const QRectF& frame, QSizeF size, double margin) const {
        std::vector<QRectF> boxes;
        for (const QPointF corner :
             {frame.topRight(), frame.topLeft(), frame.bottomRight(), frame.bottomLeft()}) {
            boxes.push_back(boxWithin(frame, size, corner, margin));
        }
        return std::ranges::min(boxes, {}, [this](const QRectF& box) { return costOf(box); });
    }

private:
    void addMark(const Mark& mark, const Frame& frame) {
        if (const auto* const points = std::get_if<Points>(&mark.geometry)) {
            const double weight =
                mark.role == Role::Minority ? 5 : (mark.role == Role::Prior ? 0.3 : 1);
            for (std::size_t i = 0; i < points->size(); i += points->size() / 2000 + 1) {
                points_.emplace_back(frame.toDevice((*points)[i]), weight);
            }
        } else if (const auto* const line = std::get_if<Line>(&mark.geometry)) {
            addLine(clipped(frame.toDevice(*line), frame.rect()).value_or(QLineF()),
                    mark.role == Role::Boundary ? 1 : 0.2);
        }
    }

    /// As a point to each millimetre.
    void addLine(const QLineF& line, double weight) {
        const int steps = static_cast<int>(std::min(line.length() / unitsPerMm, 500.0)) + 1;
        for (int step = 0; step < steps; ++step) {
            points_.emplace_back(line.pointAt(1.0 * step / steps), weight);
        }
    }

    std::vector<std::pair<QPointF, double>> points_;
    std::vector<QRectF> boxes_;
};

std::optional<InsetLayout> placeInset(const PageCell& cell, const CellLayout& layout,
                                      Obstacles obstacles, double em) {
    const Inset& inset = *cell.inset;
    const QRectF& frame = layout.axes.rect;
    QRectF part(layout.axes.toDevice({inset.part.left, inset.part.top}),
                layout.axes.toDevice({inset.part.right, inset.part.bottom}));
    const double margin = 0.3 * em;
    const QSizeF most =
        (inset.size * frame.size()).boundedTo(frame.size() - 2 * QSizeF(margin, margin));
    if (!part.intersects(frame) || most.isEmpty()) {
        return std::nullopt;
    }
    QSizeF size = part.size().scaled(most, Qt::KeepAspectRatio).expandedTo(most / 4);
    obstacles.add(part);
    for (const PageNote& note : cell.notes) {
        obstacles.add(QRectF(layout.axes.toDevice(note.at) - QPointF(em, em) / 2, QSizeF(em, em)));
    }
    QRectF box = obstacles.bestCorner(frame, size, margin);
    // In a corner it gives way to the part that it magnifies.
    for (int tries = 0; !inset.centre && tries < 4 && box.intersects(part); ++tries) {
        size *= 0.9;
        box = obstacles.bestCorner(frame, size, margin);
    }
    if (const std::optional<Spot>& share = inset.centre) {
        box = boxWithin(frame, size,
                        frame.bottomLeft() +
                            QPointF((*share)[0] * frame.width(), -(*share)[1] * frame.height()),
                        margin);
    }
    const Frame& whole = layout.panel.frame;
    const QPointF low = whole.toPlane(part.bottomLeft());
    const QPointF high = whole.toPlane(part.topRight());
    const Frame magnified(box, {low.x(), high.x(), low.y(), high.y()});
    const ViewBox shown = magnified.visible();
    part = {whole.toDevice({shown.left, shown.top}), whole.toDevice({shown.right, shown.bottom})};
    return shown.isSound() ? std::optional(InsetLayout{part, magnified}) : std::nullopt;
}

NoteLayout placeNote(const PageNote& note, const Axes& axes, const Obstacles& obstacles,
                     const Style& style) {
    const double em = style.textSize;
    NoteLayout layout{
        note.number,
        axes.toDevice(note.at),
        {},
        wrappedLines(note.text, noteFont(style), std::min(13 * em, axes.rect.width() - em))};
    QSizeF size(0, (0.2 + 1.1 * static_cast<double>(layout.lines.size())) * em);
    for (const QString& line : layout.lines) {
        size.setWidth(std::max(size.width(), widthOfText(line, noteFont(style)) + 0.4 * em));
    }
    size.setWidth(std::min(size.width(), axes.rect.width() - 0.4 * em));
    if (note.textAt && std::isfinite(axes.toDevice(*note.textAt).manhattanLength())) {
        layout.box = boxWithin(axes.rect, size, axes.toDevice(*note.textAt), 0.2 * em);
        return layout;
    }
    double least = largestNumber;
    for (const double reach : {2.0, 3.5, 5.5}) {
        for (int angle = 45; angle < 405; angle += 30) {
            const QPointF along = QLineF::fromPolar(1, angle).p2();
            const QPointF centre =
                layout.tip + QPointF(along.x() * (reach * em + size.width() / 2),
                                     along.y() * (reach * em + size.height() / 2));
            const QRectF box = boxWithin(axes.rect, size, centre, 0.2 * em);
            const QRectF room = box.marginsAdded(0.3 * QMarginsF(em, em, em, em));
            const bool crampsArrow =
                box.marginsAdded(1.2 * QMarginsF(em, em, em, em)).contains(layout.tip);
            if (const double cost = obstacles.costOf(room) + reach / 4 + (crampsArrow ? 1e7 : 0);
                cost < least) {
                least = cost;
                layout.box = box;
            }
        }
    }
    return layout;
}

} // namespace

void placeNotes(const PageCell& cell, const Style& style, CellLayout& layout) {
    if (cell.notes.empty() && !cell.inset) {
        return;
    }
    Obstacles obstacles(cell, layout);
    layout.inset = cell.inset ? placeInset(cell, layout, obstacles, style.textSize) : std::nullopt;
    if (layout.inset) {
        obstacles.add(layout.inset->frame.rect());
    }
    for (const PageNote& note : cell.notes) {
        // Rounding must not lose a note that points at the very edge.
        if (layout.axes.rect.adjusted(-1, -1, 1, 1).contains(layout.axes.toDevice(note.at))) {
            obstacles.add(
                layout.notes.emplace_back(placeNote(note, layout.axes, obstacles, style)).box);
        }
    }
}

QRectF emptiestCorner(const PageCell& cell, const CellLayout& layout, QSizeF size,
                      const Style& style) {
    return Obstacles(cell, layout).bestCorner(layout.axes.rect, size, 0.4 * style.textSize);
}

void paintVeil(QPainter& painter, const QRectF& box, const Style& style) {
    QColor veil = style.background();
    veil.setAlphaF(0.85F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(veil);
    painter.drawRoundedRect(box, 0.25 * style.textSize, 0.25 * style.textSize);
}

void paintInsetBorders(QPainter& painter, const InsetLayout& inset, const QRectF& frame,
                       const Style& style) {
    const QPolygonF small(inset.part);
    const QPolygonF large(inset.frame.rect());
    painter.setBrush(Qt::NoBrush);
    painter.setPen(penFor({.size = 0.8, .strength = 0.55}, style));
    // Only the two lines that have both rectangles on one side, since the others would cross them.
    for (int corner = 0; corner < 4; ++corner) {
        const QLineF link(small[corner], large[corner]);
        const QPointF normal(link.dy(), -link.dx());
        std::vector<double> sides;
        for (const QPointF point : small + large) {
            sides.push_back(QPointF::dotProduct(normal, point - link.p1()) /
                            std::max(link.length(), 1.0));
        }
        const std::optional<QLineF> visible = clipped(link, frame);
        if (visible && (std::ranges::min(sides) > -0.5 || std::ranges::max(sides) < 0.5)) {
            painter.drawLine(*visible);
        }
    }
    painter.setPen(penFor({.size = 1.1}, style));
    painter.drawRect(inset.part.intersected(frame));
    painter.drawRect(inset.frame.rect());
}

void paintNote(QPainter& painter, const NoteLayout& note, const Style& style) {
    const double em = style.textSize;
    const QColor ink = style.colour(Ink::Text);
    const std::optional<QLineF> inside = clipped(QLineF(note.box.center(), note.tip), note.box);
    QLineF arrow(inside ? inside->p2() : note.box.center(), note.tip);
    // It stops short, so as not to hide the point that it is about.
    if (const double length = arrow.length() - 0.5 * style.markerSize; length > 0.6 * em) {
        arrow.setLength(length);
        const QPointF along = (arrow.p2() - arrow.p1()) / length * em;
        const QPointF base = arrow.p2() - 0.55 * along;
        const QPointF across(-0.2 * along.y(), 0.2 * along.x());
        painter.setPen(penFor({.size = 1.2}, style));
        painter.drawLine(arrow.p1(), base + 0.05 * along);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPolygon(QPolygonF({arrow.p2(), base + across, base - across}));
    }
    paintVeil(painter, note.box, style);
    painter.setFont(noteFont(style));
    painter.setPen(ink);
    QRectF line(note.box.left(), note.box.top() + 0.1 * em, note.box.width(), 1.1 * em);
    for (const QString& text : note.lines) {
        paintCentred(painter, {text}, line);
        line.translate(0, line.height());
    }
}

} // namespace ballast
