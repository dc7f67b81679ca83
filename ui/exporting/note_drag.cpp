#include "ui/exporting/note_drag.h"

#include "core/base/text.h"

namespace ballast {
namespace {

/// To a thousandth of the span, so that a copied command is short.
double tidied(double value, double span) {
    const int decimals = std::clamp(3 - static_cast<int>(std::floor(std::log10(span))), 0, 300);
    return parseNumber(fmt::format("{:.{}f}", value, decimals)).value_or(value) + 0.0;
}

double tidiedOn(const ChartAxis& axis, double value) {
    return tidied(value, axis.logarithmic ? value : axis.range.high - axis.range.low);
}

} // namespace

std::optional<NoteDrag> NoteDrag::from(NoteTool tool, QPointF position, double reach,
                                       const Page& page, const PageLayout& layout,
                                       const FigureSettings& settings) {
    const auto cell = std::ranges::find_if(
        layout.cells, [&](const CellLayout& one) { return one.axes.rect.contains(position); });
    if (cell == layout.cells.end()) {
        return std::nullopt;
    }
    const Index place = cell - layout.cells.begin();
    const Index panels =
        std::ranges::count_if(page.cells, [](const PageCell& one) { return !one.plot; });
    NoteDrag drag(*cell, position, reach, settings);
    if (tool == NoteTool::NewNote) {
        drag.grip_ = Grip::NewNote;
        drag.note_.number = std::ssize(settings.notes);
        drag.settings_.notes.push_back({drag.spotAt(position),
                                        {},
                                        place < panels ? place : place - panels,
                                        place >= panels,
                                        "Note"});
        return drag;
    }
    const bool held = tool == NoteTool::NewInset ? page.cells[place].takesInset : drag.takeHold();
    return held ? std::optional(drag) : std::nullopt;
}

bool NoteDrag::takeHold() {
    const auto isNear = [this](QPointF point) { return QLineF(point, start_).length() < reach_; };
    for (const NoteLayout& note : cell_.notes) {
        // The picture may be older than the settings.
        if ((isNear(note.tip) || note.box.contains(start_)) &&
            note.number < std::ssize(settings_.notes)) {
            grip_ = isNear(note.tip) ? Grip::Tip : Grip::Text;
            note_ = note;
            return true;
        }
    }
    if (!cell_.inset || !settings_.inset) {
        return false;
    }
    const QRectF& frame = cell_.inset->frame.rect();
    if (std::ranges::any_of(QPolygonF(frame), isNear)) {
        grip_ = Grip::InsetCorner;
        return true;
    }
    grip_ = frame.contains(start_) ? Grip::InsetFrame : Grip::InsetPart;
    return frame.contains(start_) || cell_.inset->part.contains(start_);
}

Spot NoteDrag::spotAt(QPointF position) const {
    const QRectF& rect = cell_.axes.rect;
    const QPointF numbers =
        cell_.axes.toNumbers({std::clamp(position.x(), rect.left() + 3, rect.right() - 3),
                              std::clamp(position.y(), rect.top() + 3, rect.bottom() - 3)});
    return {tidiedOn(cell_.axes.x, numbers.x()), tidiedOn(cell_.axes.y, numbers.y())};
}

ViewBox NoteDrag::boxOf(const QRectF& rect) const {
    const Spot low = spotAt(rect.bottomLeft());
    const Spot high = spotAt(rect.topRight());
    return {low[0], high[0], low[1], high[1]};
}

void NoteDrag::moveInset(QPointF position, FigureSettings& settings) const {
    const QRectF& whole = cell_.axes.rect;
    if (grip_ == Grip::NewInset || grip_ == Grip::InsetPart) {
        const QRectF rect = grip_ == Grip::NewInset
                                ? QRectF(start_, position).normalized()
                                : cell_.inset->part.translated(position - start_);
        if (const ViewBox part = boxOf(rect);
            part.isSound() && std::min(rect.width(), rect.height()) > reach_ / 2) {
            settings.inset = grip_ == Grip::NewInset ? Inset() : *settings.inset;
            settings.inset->part = part;
        }
        return;
    }
    const QRectF& frame = cell_.inset->frame.rect();
    QPointF centre = frame.center() + position - start_;
    if (grip_ == Grip::InsetCorner) {
        // The opposite corner stays where it is.
        const QPointF fixed = 2 * frame.center() - start_;
        const double before =
            std::max(frame.width() / whole.width(), frame.height() / whole.height());
        const double growth = QLineF(fixed, position).length() / QLineF(fixed, start_).length();
        settings.inset->size = tidied(std::clamp(before * growth, 0.1, 1.0), 10);
        centre = fixed + (frame.center() - fixed) * settings.inset->size / before;
    }
    settings.inset->centre = {
        tidied(std::clamp((centre.x() - whole.left()) / whole.width(), 0.0, 1.0), 1),
        tidied(std::clamp((whole.bottom() - centre.y()) / whole.height(), 0.0, 1.0), 1)};
}

FigureSettings NoteDrag::to(QPointF position) const {
    FigureSettings settings = settings_;
    if (grip_ >= Grip::NewInset) {
        moveInset(position, settings);
        return settings;
    }
    Annotation& note = settings.notes[note_.number];
    if (grip_ == Grip::Tip) {
        note.at = spotAt(note_.tip + position - start_);
        note.textAt = spotAt(note_.box.center());
    } else if (grip_ == Grip::Text) {
        note.textAt = spotAt(note_.box.center() + position - start_);
    } else if (QLineF(start_, position).length() > reach_) {
        note.textAt = spotAt(position);
    }
    return settings;
}

Qt::CursorShape NoteDrag::cursor() const {
    if (grip_ == Grip::NewNote || grip_ == Grip::NewInset) {
        return Qt::CrossCursor;
    }
    return grip_ == Grip::InsetCorner ? Qt::SizeFDiagCursor : Qt::SizeAllCursor;
}

} // namespace ballast
