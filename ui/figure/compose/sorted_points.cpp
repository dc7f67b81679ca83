#include "ui/figure/compose/sorted_points.h"

#include "ui/figure/model/reason_marks.h"
#include "ui/figure/model/stacks.h"

namespace ballast {

Layer layerOfKind(Ink kind) {
    if (kind == Ink::Synthetic) {
        return Layer::Synthetic;
    }
    return kind == Ink::Minority ? Layer::Minority : Layer::Majority;
}

SortedPoints::SortedPoints(const Backdrop& backdrop, const PanelResult* result,
                           const PlanePoints& points) {
    const Index real = std::ssize(points.real);
    const bool anyRemoved = result && !result->resampling.removed.empty();
    if (!anyRemoved) {
        minority = backdrop.minority.points;
        majority = backdrop.majority.points;
    }
    const Index rows = result ? points.rows() : 0;
    for (Index row = anyRemoved ? 0 : real; row < rows; ++row) {
        if (result->resampling.isRemoved(row)) {
            removed[kindOfRow(result->workspace->working, row)].push_back(points[row]);
        } else if (row < real) {
            (result->isMinority(row) ? minority : majority).push_back(points[row]);
        } else {
            (result->isMinority(row) ? synthetic : centres).push_back(points[row]);
        }
    }
}

LayeredMarks SortedPoints::removedMarks(const PanelResult& result) const {
    // What was only cleaned has its rings in the legend.
    bool thinned = false;
    for (std::size_t i = 0; i < result.recipe.steps.size(); ++i) {
        thinned =
            thinned || (!isCleaning(result, i) && !result.resampling.steps[i].removed.empty());
    }
    LayeredMarks marks;
    for (const auto& [kind, points] : removed) {
        marks.push_back({layerOfKind(kind),
                         {thinned && kind == Ink::Majority ? "Removed" : "",
                          removedLook(pointLook(kind)), points, Role::Removed}});
    }
    return marks;
}

std::vector<Mark> SortedPoints::meanMarks() const {
    std::vector<Mark> marks;
    const auto add = [&](const QString& legend, Symbol symbol, const Points& points) {
        if (!points.empty()) {
            marks.push_back(
                {legend, {.symbol = symbol, .size = 4}, Points{meanOf(points)}, Role::Means});
        }
    };
    add("Minority's mean", Symbol::Ring, minority);
    add("Synthetic points' mean", Symbol::Cross, synthetic);
    return marks;
}

std::vector<Mark> SortedPoints::countMarks(const Scene& scene, const Backdrop& backdrop,
                                           const PanelResult* result) const {
    // Transport heaps points up without quite making them coincide.
    const double heapRadius = result && result->resampling.transportStep()
                                  ? 0.005 * (backdrop.box.right - backdrop.box.left)
                                  : 0;
    const Ink syntheticInk = backdrop.classes.empty() ? Ink::Synthetic : Ink::Text;
    std::vector<Mark> marks;
    const auto add = [&](Layer layer, Ink ink, const Labels& counts) {
        if (scene.shows(layer) && !counts.empty()) {
            marks.push_back({{}, {.ink = ink}, counts, Role::StackCounts});
        }
    };
    // Points from a model of bins coincide all over, and by chance.
    if (!result || !result->resampling.hasGeneratedPoints()) {
        add(Layer::Synthetic, syntheticInk, stackCounts(synthetic, heapRadius));
    }
    add(Layer::Synthetic, syntheticInk, stackCounts(centres));
    add(Layer::Minority, Ink::Minority, backdrop.minority.counts);
    add(Layer::Majority, Ink::Majority, backdrop.majority.counts);

    // The largest stack goes first, so that no other label takes its room.
    const auto largest = std::ranges::max_element(marks, {}, [](const Mark& mark) {
        return std::get<Labels>(mark.geometry).front().text.mid(1).toLongLong();
    });
    if (largest != marks.end() && largest->look.ink != syntheticInk) {
        Mark first = *largest;
        auto& rest = std::get<Labels>(largest->geometry);
        first.geometry = Labels{rest.front()};
        rest.erase(rest.begin());
        marks.insert(marks.begin(), std::move(first));
    }
    return marks;
}

} // namespace ballast
