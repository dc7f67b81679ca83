#include "core/base/parameter_makers.h"
#include "core/numeric/neighbours.h"
#include "core/samplers/smote/interpolation.h"

namespace ballast {
namespace {

constexpr Key<Index> levelCountKey{"levels"};
constexpr Key<double> levelDecayKey{"theta"};

/// Each level is the minority points that some majority point has among its k nearest, of those
/// that are left. The last takes all the rest.
std::vector<Indices> peelLevels(const SamplerInput& input) {
    const Indices majority = input.data.majorityRows();
    std::vector<Indices> levels;
    Indices left = input.data.minorityRows();
    while (!left.empty() && std::ssize(levels) + 1 < input.arguments[levelCountKey]) {
        std::vector<bool> reached(input.data.points.rows());
        for (const Indices& nearest : nearestNeighbours(
                 spaceOf(input), majority, left,
                 std::min(input.arguments[neighboursKey], std::ssize(left)), input.stop)) {
            std::ranges::for_each(nearest, [&](Index row) { reached[row] = true; });
        }
        const auto rest = std::stable_partition(left.begin(), left.end(),
                                                [&](Index row) { return reached[row]; });
        levels.emplace_back(left.begin(), rest);
        left.erase(left.begin(), rest);
    }
    if (!left.empty()) {
        levels.push_back(left);
    }
    return levels;
}

SamplerOutput drawProwsyn(const SamplerInput& input) {
    SamplerOutput result;
    const std::vector<Indices> levels = peelLevels(input);
    Quantity shown{Quantity::Kind::Category, "proximity level"};
    std::vector<double> weights;
    for (Index level = 0; level < std::ssize(levels); ++level) {
        shown.categories.push_back("level " + std::to_string(level + 1));
        for (const Index row : shuffled(levels[level], input.seed, "turns")) {
            shown.rows.push_back(row);
            shown.values.push_back(static_cast<double>(level));
            weights.push_back(
                std::exp(-input.arguments[levelDecayKey] * static_cast<double>(level)));
        }
    }
    const Indices turns = apportion(weights, input.count);
    interpolate(input, result, [&](Index point, Random& random) {
        const Index from = shown.rows[turns[point]];
        return Segment{from, pickAnother(levels[static_cast<Index>(shown.values[turns[point]])],
                                         from, random)};
    });
    result.explainBy(shown);
    return result;
}

} // namespace

Sampler prowsyn() {
    return {
        {"prowsyn",
         "ProWSyn",
         "Sorts the minority into levels by distance from the majority, and favours the nearest.",
         {"ProWSyn is proximity weighted synthetic oversampling. The minority points nearest to "
          "the majority are level 1, the nearest of the rest are level 2, and so on. A new point "
          "lies between any two points of one level, and levels nearer to the majority weigh more.",
          "weight of a point in level i = exp(−θ(i − 1))\n"
          "θ: how fast the weight decays.",
          "Partners may be far apart, so lines cross any hole or gap in the minority. Where the "
          "classes overlap, nearly all points are level 1.",
          "Barua, Islam and Murase, ProWSyn, PAKDD 2013."},
         {neighboursParameter("Each majority point puts its k nearest remaining minority points in "
                              "the level. A high k gives thick levels."),
          linearParameter(
              levelCountKey, "L  levels",
              "The greatest number of levels. The last takes all the points that are left.", 5,
              {1, 12}, {1, 100}),
          linearParameter(
              levelDecayKey, "θ  decay",
              "How fast the weight falls from the border inward. At 0 all points count alike.", 1,
              {0, 4}, {0, 100}),
          distanceParameter(), ratioParameter()}},
        withTwoParents<drawProwsyn>,
        {Family::Smote}};
}

} // namespace ballast
