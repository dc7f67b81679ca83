#include "core/samplers/cleaning/tomek_links.h"

#include "core/base/lists.h"
#include "core/numeric/neighbours.h"

namespace ballast {
namespace {

SamplerOutput removeTomekLinks(const SamplerInput& input) {
    SamplerOutput result;
    const Indices linked = removeLinksAmong(input, RowClasses(input.whole), input.data.allRows(),
                                            cleansAllClasses(input, result), result);
    result.quantities = {Quantity::members("linked points", linked)};
    if (linked.empty()) {
        result.notes.push_back(Note::info("nothing to remove: there is no Tomek link"));
    }
    return result;
}

} // namespace

Indices removeLinksAmong(const SamplerInput& input, const RowClasses& classes, const Indices& rows,
                         bool allEnds, SamplerOutput& result) {
    // Every link has an end outside the largest class, so few of that class need be asked.
    const Indices asked = keptIf(rows, [&](Index row) { return classes.of[row] != 0; });
    const NeighbourIndex index(input.data.points, rows, 2 * std::ssize(asked));
    Indices facing;
    Indices others;
    const std::vector<Indices> nearest = index.nearestTo(asked, 1, input.stop);
    for (std::size_t i = 0; i < asked.size(); ++i) {
        if (classes.of[nearest[i][0]] < classes.of[asked[i]]) {
            facing.push_back(asked[i]);
            others.push_back(nearest[i][0]);
        }
    }
    const std::vector<Indices> back = index.nearestTo(others, 1, input.stop);
    Indices linked;
    for (std::size_t i = 0; i < facing.size(); ++i) {
        if (back[i][0] == facing[i]) {
            result.links.push_back({facing[i], others[i]});
            linked.insert(linked.end(), {facing[i], others[i]});
        }
    }
    std::ranges::sort(linked);
    const Indices ends =
        keptIf(linked, [&](Index row) { return allEnds || classes.of[row] != classes.rarest; });
    result.remove(ends, "it and a point of another class are each other's nearest neighbour");
    result.figures["links"] = static_cast<double>(result.links.size());
    return linked;
}

Sampler tomekLinks() {
    return {{"tomek",
             "Tomek links",
             "Removes points that form a pair of mutual nearest neighbours with the other class.",
             {"A Tomek link is two points of different classes that are each other's nearest "
              "neighbour. Such points are noise, or lie on the border. Removing the majority point "
              "of each link, or both points, leaves a cleaner gap between the classes.",
              "points x and z form a link if they differ in class, and each is the other's nearest "
              "neighbour",
              "It removes only a few points, so on its own it does not balance the classes.",
              "Tomek, Two Modifications of CNN, IEEE Transactions on Systems, Man, and Cybernetics "
              "1976."},
             {cleanedClassesParameter()}},
            removeTomekLinks,
            {.family = Family::Cleaning,
             .effect = Effect::Removes,
             .shortName = "Tomek",
             .isRandom = false}};
}

} // namespace ballast
