#include "ui/figure/paint/label_painter.h"

#include "ui/figure/canvas/paint_text.h"

#include <QPainter>
#include <QtMath>

namespace ballast {
namespace {

constexpr double cellsToTheEm = 6;

/// A real minority point is the last thing to cover.
std::uint8_t costOfCovering(const Mark& mark) {
    if (!std::holds_alternative<Points>(mark.geometry)) {
        return 0;
    }
    if (mark.role == Role::Minority) {
        return 100;
    }
    const bool isData = (mark.role >= Role::Majority && mark.role <= Role::Removed) ||
                        mark.role == Role::Centres || mark.role == Role::HeldOut;
    return isData ? 1 : 0;
}

} // namespace

QRect LabelPainter::cellsOf(const QRectF& box) const {
    const auto cellAt = [this](QPointF position) {
        const QPointF place = (position - frame_.rect().topLeft()) * cellsToTheEm / style_.textSize;
        return QPoint(qFloor(place.x()), qFloor(place.y()));
    };
    const QRectF part = box.intersected(frame_.rect());
    return {cellAt(part.topLeft()), cellAt(part.bottomRight())};
}

void LabelPainter::findOccupied() {
    const QRect all = cellsOf(frame_.rect());
    occupied_.assign(all.height(), std::vector<std::uint8_t>(all.width()));
    for (const Mark& mark : marks_) {
        const std::uint8_t cost = costOfCovering(mark);
        if (cost == 0) {
            continue;
        }
        for (const QPointF point : std::get<Points>(mark.geometry)) {
            const QPointF offset = frame_.toDevice(point) - frame_.rect().topLeft();
            if (QRectF({}, frame_.rect().size()).contains(offset)) {
                const QPointF cell = offset * cellsToTheEm / style_.textSize;
                std::uint8_t& held = occupied_[qFloor(cell.y())][qFloor(cell.x())];
                held = std::max(held, cost);
            }
        }
    }
}

int LabelPainter::countOccupied(const QRectF& box) const {
    const double reach = 0.5 * symbolSize_;
    const QRect cells = cellsOf(box.adjusted(-reach, -reach, reach, reach));
    int count = 0;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            count += occupied_[y][x];
        }
    }
    return count;
}

std::optional<LabelPainter::Place> LabelPainter::placeFor(QPointF position, QSizeF size,
                                                          double margin) const {
    constexpr std::array<QPointF, 8> directions{
        {{1, -1}, {-1, -1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}, {0, -1}, {0, 1}}};
    std::optional<Place> best;
    for (const double distance : {0.0, 0.7, 1.5, 2.5, 3.5}) {
        const double gap = 0.55 * symbolSize_ + style_.textSize * (distance + 1 / cellsToTheEm);
        for (const QPointF direction : directions) {
            QRectF box({}, size);
            box.moveCenter(position + QPointF(direction.x() * (gap + size.width() / 2),
                                              direction.y() * (gap + size.height() / 2)));
            const QRectF room = box.adjusted(-3 * margin, -2 * margin, 3 * margin, 2 * margin);
            if (!frame_.rect().contains(box) ||
                std::ranges::any_of(taken_,
                                    [&](const QRectF& other) { return other.intersects(room); })) {
                continue;
            }
            const Place place{box, countOccupied(box)};
            if (place.covers == 0) {
                return place;
            }
            best = best && best->covers <= place.covers ? best : place;
        }
    }
    return best;
}

void LabelPainter::draw(const MarkStyle& look, const Label& label, const Place& place,
                        double margin) {
    const QRectF& box = taken_.emplace_back(place.box);
    const QColor colour = blend(style_.colour(look), style_.colour(Ink::Text), 0.3);
    const QPointF position = frame_.toDevice(label.at);
    const QLineF leader(position, {std::clamp(position.x(), box.left(), box.right()),
                                   std::clamp(position.y(), box.top(), box.bottom())});
    if (leader.length() > 0.8 * symbolSize_ + 0.4 * style_.textSize) {
        painter_.setPen(QPen(colour, 0.7 * style_.lineWidth));
        painter_.drawLine(leader.pointAt(0.8 * symbolSize_ / leader.length()), leader.p2());
    }
    // Points show through a label that has found no free place.
    if (place.covers == 0) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(style_.background());
        painter_.drawRoundedRect(box, 2 * margin, 2 * margin);
    }
    painter_.setPen(place.covers == 0 ? colour : style_.colour(Ink::Text));
    paintText(painter_, label.text, box.center(), Anchor::Middle);
}

void LabelPainter::paint(const MarkStyle& look, const Labels& labels) {
    // Real data can have thousands of duplicates, and their counts must not bury it.
    const bool ofRealPoints = look.ink == Ink::Majority || look.ink == Ink::Minority;
    const std::size_t mostOfReal = !style_.onScreen && labels.size() > 6 ? 0 : 6;
    const std::size_t mostLabels = taken_.size() + (ofRealPoints ? mostOfReal : 40);
    painter_.setFont(style_.font(0.8 * look.size, true));
    const QFontMetricsF metrics(painter_.font());
    const double margin = metrics.height() / 10;
    int tries = 200;
    for (auto label = labels.begin();
         label != labels.end() && taken_.size() < mostLabels && tries > 0; ++label) {
        const QPointF position = frame_.toDevice(label->at);
        if (!frame_.rect().contains(position)) {
            continue;
        }
        if (occupied_.empty()) {
            findOccupied();
        }
        --tries;
        const QSizeF size(metrics.horizontalAdvance(label->text) + 2 * margin,
                          metrics.capHeight() + 3 * margin);
        const std::optional<Place> place = placeFor(position, size, margin);
        if (place && (place->covers == 0 || label->insists || label == labels.begin())) {
            draw(look, *label, *place, margin);
        }
    }
}

} // namespace ballast
