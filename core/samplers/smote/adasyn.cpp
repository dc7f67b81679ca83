#include "core/base/lists.h"
#include "core/samplers/smote/interpolation.h"

#include <algorithm>
#include <cstdlib>

namespace ballast {
namespace {

SamplerOutput drawAdasyn(const SamplerInput& input) {
    SamplerOutput result;
    const Dataset& data = input.data;
    const Indices minority = data.minorityRows();
    const Index k = partnerCount(input, result);

    // Counts stand in for shares, so that equal claims tie exactly.
    const std::vector<Indices>& around = neighboursOfMinority(input, Among::All, k);
    std::vector<double> difficulty = transformed(
        minority, [&](Index row) { return static_cast<double>(countMajority(data, around[row])); });
    result.quantities.push_back(
        {Quantity::Kind::Count, "majority neighbours", minority, difficulty});
    if (std::ranges::max(difficulty) == 0) {
        std::ranges::fill(difficulty, 1);
        result.notes.push_back(
            Note::info("no minority point has a majority neighbour, so all have equal weights"));
    }

    const Indices turns = apportion(difficulty, input.count);
    Quantity quota{Quantity::Kind::Count, "quota", minority, std::vector<double>(minority.size())};
    const std::vector<Indices>& neighbours = neighboursOfMinority(input, Among::Minority, k);
    interpolate(input, result, [&](Index point, Random& random) {
        const Index turn = turns[point];
        ++quota.values[turn];
        return Segment{minority[turn], pickOne(neighbours[minority[turn]], random)};
    });
    result.quantities.push_back(quota);
    return result;
}

} // namespace

Sampler adasyn() {
    return {
        {"adasyn",
         "ADASYN",
         "Adaptive synthetic sampling: SMOTE with more new points where there are more majority "
         "neighbours.",
         {"ADASYN is adaptive synthetic sampling. It puts each new point between a minority point "
          "and one of its minority neighbours. A minority point with many majority neighbours is "
          "hard to learn, so it gets a larger share of the new points, called its quota.",
          "quota of a minority point ∝ the majority points among its k nearest neighbours",
          "An outlier looks hardest of all, and gets the largest quota.",
          "He, Bai, Garcia and Li, ADASYN, IJCNN 2008."},
         {neighboursParameter("How many neighbours judge a point's difficulty, and how many "
                              "minority neighbours may be its partner."),
          placementParameter(), distanceParameter(), ratioParameter()}},
        withTwoParents<drawAdasyn>,
        {Family::Smote}};
}

} // namespace ballast
