#include "ui/figure/model/lineage_marks.h"

#include "core/base/lists.h"

#include <unordered_set>

namespace ballast {
namespace {

/// Calls `visit(point, from, to)` for each point on show that comes from a pair of rows, with a
/// kinship up to `furthest`. For a copy, the two rows are the same.
template <typename Visit>
void forEachPair(const PanelResult& result, const PlanePoints& points, Kinship furthest,
                 Visit visit) {
    for (const StepResult& step : result.resampling.steps) {
        Index point = step.firstPoint;
        for (const std::array<Parent, 2>& pair : step.lineage.pairs()) {
            if (point < std::ssize(points.synthetic) && step.lineage.kinship <= furthest) {
                visit(point++, pair[0].row, pair[1].row);
            }
        }
    }
}

} // namespace

Mark transportMark(const PlanePoints& points, bool every) {
    // More would hide the data, and show no more of the plan.
    constexpr Index mostLines = 40;
    Segments lines;
    for (const Index i :
         evenSample(std::ssize(points.prior), every ? std::ssize(points.prior) : mostLines)) {
        lines.emplace_back(points.prior[i], points.synthetic[points.transported[i]]);
    }
    const MarkStyle look{.ink = Ink::Prior, .size = 0.7, .strength = 0.32};
    return {"Transport", look, std::move(lines), Role::Transport};
}

Mark parentsMark(const PanelResult& result, const PlanePoints& points) {
    std::unordered_set<Index> seen;
    const Index rows = std::ssize(points.real) + result.resampling.made();
    Segments lines;
    forEachPair(result, points, Kinship::Average, [&](Index /*point*/, Index from, Index to) {
        if (from != to && seen.insert(std::min(from, to) * rows + std::max(from, to)).second) {
            lines.emplace_back(points[from], points[to]);
        }
    });
    const MarkStyle look{.ink = Ink::Synthetic, .size = 0.8, .strength = 0.4};
    return {"Parents", look, std::move(lines), Role::Parents};
}

Mark copiesMark(const PanelResult& result, const PlanePoints& points) {
    Points copies;
    forEachPair(result, points, Kinship::Average, [&](Index point, Index from, Index to) {
        if (from == to && !result.resampling.isRemoved(std::ssize(points.real) + point)) {
            copies.push_back(points.synthetic[point]);
        }
    });
    return {{}, pointLook(Ink::Synthetic, 1.9), std::move(copies)};
}

void moveFromStarts(const PanelResult& result, double share, std::optional<Index> only,
                    PlanePoints& points) {
    const auto moveFrom = [&](QPointF start, Index point) {
        if (point == only.value_or(point)) {
            points.synthetic[point] = start + share * (points.synthetic[point] - start);
        }
    };
    for (std::size_t i = 0; i < points.prior.size(); ++i) {
        moveFrom(points.prior[i], points.transported[i]);
    }
    forEachPair(result, points, Kinship::Moved,
                [&](Index point, Index from, Index /*to*/) { moveFrom(points[from], point); });
}

} // namespace ballast
