#include "ui/figure/model/stacks.h"

#include "core/base/lists.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace ballast {
namespace {

struct Stack {
    QPointF at;
    Index count = 0;
};

/// In order of x.
std::vector<Stack> exactStacks(Points points) {
    // Rows that differ only across the plane land a rounding error apart.
    double furthest = 0;
    for (const QPointF point : points) {
        furthest = std::max(furthest, point.manhattanLength());
    }
    const double grain = std::ldexp(1, std::ilogb(std::max(furthest, 1e-280)) - 36);
    for (QPointF& point : points) {
        point = grain * QPointF(std::round(point.x() / grain), std::round(point.y() / grain));
    }
    std::ranges::sort(points, {}, [](QPointF point) { return std::pair(point.x(), point.y()); });
    std::vector<Stack> stacks;
    for (const QPointF point : points) {
        if (stacks.empty() || stacks.back().at.x() != point.x() ||
            stacks.back().at.y() != point.y()) {
            stacks.push_back({point});
        }
        ++stacks.back().count;
    }
    return stacks;
}

/// Gathers into one stack each group of at least `least` points within the radius of its first.
void gatherHeaps(std::span<Stack> stacks, double radius, Index least) {
    std::vector<Stack*> near;
    for (auto first = stacks.begin(); first != stacks.end(); ++first) {
        near.clear();
        Index count = 0;
        for (auto other = first;
             first->count > 0 && other != stacks.end() && other->at.x() - first->at.x() <= radius;
             ++other) {
            if (std::abs(other->at.y() - first->at.y()) <= radius) {
                near.push_back(&*other);
                count += other->count;
            }
        }
        if (count >= least) {
            std::ranges::for_each(near, [](Stack* stack) { stack->count = 0; });
            first->count = count;
        }
    }
}

} // namespace

Labels stackCounts(const Points& points, double heapRadius) {
    constexpr std::size_t mostStacks = 2000;
    constexpr std::size_t mostGathered = 20'000;
    std::vector<Stack> stacks = exactStacks(points);
    if (heapRadius > 0 && stacks.size() <= mostGathered) {
        gatherHeaps(stacks, heapRadius, std::max<Index>(6, std::ssize(points) / 25));
    }
    std::erase_if(stacks, [](const Stack& stack) { return stack.count < 2; });
    std::ranges::stable_sort(stacks, std::greater(), &Stack::count);
    stacks.resize(std::min(stacks.size(), mostStacks));
    return transformed(stacks, [](const Stack& stack) {
        return Label{stack.at, QString("×%1").arg(stack.count)};
    });
}

} // namespace ballast
