#include "core/samplers/smote/interpolation.h"

namespace ballast {

SamplerOutput drawSmote(const SamplerInput& input) {
    SamplerOutput result;
    const Indices minority = input.data.minorityRows();
    const Index k = partnerCount(input, result);
    // The points take turns, in a random order so that an incomplete round favours none.
    const Indices turns = shuffled(minority, input.seed, "turns");
    const std::vector<Indices>& neighbours = neighboursOfMinority(input, Among::Minority, k);
    interpolate(input, result, [&](Index point, Random& random) {
        const Index from = turns[point % std::ssize(turns)];
        return Segment{from, pickOne(neighbours[from], random)};
    });
    return result;
}

Sampler smote() {
    return {{"smote",
             "SMOTE",
             "Puts each new point between a minority point and one of its neighbours.",
             {"SMOTE is the synthetic minority oversampling technique. It puts each new point at a "
              "random place on the line between a minority point and one of its k nearest minority "
              "neighbours. It assumes that the space between two nearby minority points is "
              "minority too.",
              "new point = x + g·(z − x)\n"
              "x: a minority point. z: one of its neighbours. g: uniform on (0, 1).",
              "It never looks at the majority. With an outlier, or a k larger than a minority "
              "cluster, its lines run straight through the majority.",
              "Chawla, Bowyer, Hall and Kegelmeyer, SMOTE, JAIR 2002."},
             {partnersParameter(), placementParameter(), distanceParameter(), ratioParameter()}},
            withTwoParents<drawSmote>,
            {Family::Smote}};
}

} // namespace ballast
