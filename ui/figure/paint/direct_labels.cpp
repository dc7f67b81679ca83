#include "ui/figure/paint/direct_labels.h"

#include "core/base/lists.h"
#include "ui/figure/canvas/fitted_text.h"
#include "ui/figure/canvas/paint_text.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <numeric>

namespace ballast {
namespace {

QFont directLabelFont(const Style& style) {
    return style.font(1.05, true);
}

/// How much a box would cover, from a table of running sums over a grid of the frame.
class Coverage {
public:
    Coverage(const QRectF& rect, double cell)
        : rect_(rect), cell_(cell), columns_(qFloor(rect.width() / cell) + 2),
          rows_(qFloor(rect.height() / cell) + 2),
          sums_(static_cast<std::size_t>(columns_) * rows_) {}

    void add(QPointF position, int cost) {
        if (rect_.contains(position)) {
            const QPoint place = cellOf(position);
            int& held = sums_[(place.y() + 1) * columns_ + place.x() + 1];
            held = std::max(held, cost);
        }
    }

    void add(const QLineF& line, int cost) {
        const int steps = qCeil(line.length() / cell_) + 1;
        for (int step = 0; step <= steps; ++step) {
            add(line.pointAt(static_cast<double>(step) / steps), cost);
        }
    }

    /// After the last `add`.
    void sumUp() {
        for (int y = 1; y < rows_; ++y) {
            for (int x = 1; x < columns_; ++x) {
                sums_[y * columns_ + x] += at(x - 1, y) + at(x, y - 1) - at(x - 1, y - 1);
            }
        }
    }

    /// Of a box within the frame.
    int costOf(const QRectF& box) const {
        const QPoint low = cellOf(box.topLeft());
        const QPoint high = cellOf(box.bottomRight()) + QPoint(1, 1);
        return at(high.x(), high.y()) - at(low.x(), high.y()) - at(high.x(), low.y()) +
               at(low.x(), low.y());
    }

private:
    QPoint cellOf(QPointF position) const {
        const QPointF offset = (position - rect_.topLeft()) / cell_;
        return {std::clamp(qFloor(offset.x()), 0, columns_ - 2),
                std::clamp(qFloor(offset.y()), 0, rows_ - 2)};
    }

    int at(int x, int y) const { return sums_[y * columns_ + x]; }

    QRectF rect_;
    double cell_;
    int columns_;
    int rows_;
    std::vector<int> sums_;
};

/// Of at most so many of the mark's points, those that the frame shows.
Points positionsOf(const Points& points, std::size_t most, const Frame& frame) {
    Points positions;
    for (std::size_t i = 0; i < points.size(); i += points.size() / most + 1) {
        if (const QPointF position = frame.toDevice(points[i]); frame.rect().contains(position)) {
            positions.push_back(position);
        }
    }
    return positions;
}

Coverage coverageOf(const std::vector<Mark>& marks, const Frame& frame, const Style& style) {
    Coverage coverage(frame.rect(), std::max(style.textSize / 2, frame.rect().width() / 400));
    for (const Mark& mark : marks) {
        if (const auto* const points = std::get_if<Points>(&mark.geometry)) {
            for (const QPointF position : positionsOf(*points, 4000, frame)) {
                coverage.add(position, mark.role == Role::Minority ? 12 : 4);
            }
        } else if (const auto* const line = std::get_if<Line>(&mark.geometry);
                   line && !mark.tag.isEmpty()) {
            coverage.add(clipped(frame.toDevice(*line), frame.rect()).value_or(QLineF()), 4);
        } else if (const auto* const labels = std::get_if<Labels>(&mark.geometry)) {
            // Their text goes somewhere near.
            const QPointF reach(2 * style.textSize, style.textSize);
            for (const Label& label : *labels) {
                const QPointF at = frame.toDevice(label.at);
                coverage.add(QLineF(at - reach, at + reach), 12);
                coverage.add(QLineF(at + QPointF(-reach.x(), reach.y()),
                                    at + QPointF(reach.x(), -reach.y())),
                             12);
            }
        }
    }
    coverage.sumUp();
    return coverage;
}

/// How much of what lies near a place is not a mark's own. Real points heed only real ones.
class Strangers {
public:
    Strangers(const Mark& mark, const std::vector<Mark>& marks, const Frame& frame, double em)
        : blur_(9 * em * em) {
        const auto isReal = [](const Mark& one) {
            return one.layer == Layer::Minority || one.layer == Layer::Majority;
        };
        for (const Mark& other : marks) {
            if (const auto* const points = std::get_if<Points>(&other.geometry);
                points && std::holds_alternative<Points>(mark.geometry) &&
                (isReal(other) || !isReal(mark)) && !other.tag.isEmpty()) {
                std::ranges::copy(positionsOf(*points, 60, frame),
                                  std::back_inserter(other.tag == mark.tag ? own_ : others_));
            }
        }
    }

    double shareAt(QPointF place) const {
        const double others = pullOf(others_, place);
        return others > 0 ? others / (others + pullOf(own_, place)) : 0;
    }

private:
    double pullOf(const Points& positions, QPointF place) const {
        double sum = 0;
        for (const QPointF position : positions) {
            const double apart = QPointF::dotProduct(position - place, position - place) + blur_;
            sum += 1 / (apart * apart);
        }
        return sum;
    }

    double blur_;
    Points own_;
    Points others_;
};

/// A box that would be taken for a mark's label, and how much less fitting it is than the best.
using LabelPlace = std::pair<QRectF, double>;

QRectF boxBeside(QPointF at, QPointF direction, double gap, QSizeF size) {
    QRectF box({}, size);
    box.moveCenter(at + QPointF(direction.x() * (gap + size.width() / 2),
                                direction.y() * (gap + size.height() / 2)));
    return box;
}

std::vector<LabelPlace> placesAlong(const Line& line, QSizeF size, const Frame& frame, double em) {
    std::vector<LabelPlace> places;
    const std::optional<QLineF> part = clipped(frame.toDevice(line), frame.rect());
    for (int step = 1; part && step < 24; ++step) {
        const double share = part->dy() > 0 ? step / 24.0 : 1 - step / 24.0;
        const bool upright = std::abs(part->dy()) > std::abs(part->dx());
        for (const QPointF side : {QPointF(1, 0), {-1, 0}, {1, -1}, {-1, 1}, {1, 1}, {-1, -1}}) {
            places.emplace_back(boxBeside(part->pointAt(share), side, 0.7 * em, size),
                                0.3 * step + (side.x() < 0 ? 0.2 : 0) +
                                    (upright && side.y() != 0 ? 0.4 : 0));
        }
    }
    return places;
}

std::vector<LabelPlace> placesFor(const Mark& mark, const std::vector<Mark>& marks, QSizeF size,
                                  const Frame& frame, double em) {
    if (const auto* const line = std::get_if<Line>(&mark.geometry)) {
        return placesAlong(*line, size, frame, em);
    }
    Points positions;
    for (const Mark& alike : marks) {
        if (const auto* const points = std::get_if<Points>(&alike.geometry);
            points && alike.tag == mark.tag) {
            std::ranges::copy(positionsOf(*points, 40, frame), std::back_inserter(positions));
        }
    }
    const QPointF middle = std::accumulate(positions.begin(), positions.end(), QPointF()) /
                           std::max(static_cast<double>(positions.size()), 1.0);
    std::vector<LabelPlace> places;
    for (const QPointF position : positions) {
        const double offCentre = QLineF(position, middle).length() / (12 * em);
        for (const double gap : {1.0, 2.5, 5.0}) {
            for (const QPointF side : {QPointF(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                places.emplace_back(boxBeside(position, side, gap * em, size), gap + offCentre);
            }
        }
    }
    return places;
}

/// Near its last place, a label on points stays just there. One on a line follows it.
LabelPlace heldBy(const DirectLabel* last, const Mark& mark, LabelPlace place, double em) {
    if (last && QLineF(place.first.center(), last->box.center()).length() < 2.5 * em) {
        place.second -= 3;
        if (std::holds_alternative<Points>(mark.geometry)) {
            place.first.moveTopLeft(last->box.topLeft());
        }
    }
    return place;
}

} // namespace

bool getsDirectLabel(const Mark& mark) {
    return !mark.tag.isEmpty() && (std::holds_alternative<Points>(mark.geometry) ||
                                   std::holds_alternative<Line>(mark.geometry));
}

std::vector<DirectLabel> placeDirectLabels(const std::vector<Mark>& marks, const Frame& frame,
                                           const Style& style,
                                           const std::vector<DirectLabel>& before,
                                           const std::vector<QRectF>& taken) {
    const double em = style.textSize;
    const Coverage coverage = coverageOf(marks, frame, style);
    std::vector<DirectLabel> labels;
    const auto costOf = [&](const QRectF& box) {
        const QRectF room = box.adjusted(-em / 3, -em / 3, em / 3, em / 3);
        const auto meets = [&](const QRectF& other) { return other.intersects(room); };
        const bool isFree = frame.rect().contains(room) && std::ranges::none_of(taken, meets) &&
                            std::ranges::none_of(labels, meets, &DirectLabel::box);
        return isFree ? coverage.costOf(room) : std::numeric_limits<double>::infinity();
    };
    for (const Mark& mark : marks) {
        const QString text =
            mark.tag + (mark.role == Role::Prior && style.onScreen ? " (drag it)" : "");
        if (!getsDirectLabel(mark) || contains(labels, text, &DirectLabel::text)) {
            continue;
        }
        const QSizeF size(widthOfText(text, directLabelFont(style)), 1.1 * em);
        const auto last = std::ranges::find_if(before, [&](const DirectLabel& old) {
            return old.role == mark.role && old.look.ink == mark.look.ink;
        });
        std::pair<double, QRectF> best{std::numeric_limits<double>::infinity(), {}};
        const Strangers strangers(mark, marks, frame, em);
        const DirectLabel* const earlier = last == before.end() ? nullptr : &*last;
        for (const LabelPlace& offered : placesFor(mark, marks, size, frame, em)) {
            const auto [box, misfit] = heldBy(earlier, mark, offered, em);
            double cost = costOf(box) + misfit;
            // Among another class, it would seem to name that one.
            cost += cost < best.first ? 20 * strangers.shareAt(box.center()) : 0;
            best = cost < best.first ? std::pair(cost, box) : best;
        }
        if (!best.second.isNull()) {
            labels.push_back({text, mark.role, mark.layer, mark.look, best.second});
        }
    }
    return labels;
}

void paintDirectLabels(QPainter& painter, const std::vector<DirectLabel>& labels,
                       const Style& style) {
    painter.save();
    for (const DirectLabel& label : labels) {
        QFont font = directLabelFont(style);
        font.setStrikeOut(label.struckOut);
        painter.setFont(font);
        const QColor colour =
            blend(style.colour({.ink = label.look.ink, .colour = label.look.colour}),
                  style.colour(Ink::Text), label.look.ink == Ink::Majority ? 0.35 : 0.15);
        painter.setPen(blend(style.background(), colour, label.struckOut ? 0.6 : 1));
        paintText(painter, label.text, label.box.center(), Anchor::Middle);
    }
    painter.restore();
}

} // namespace ballast
