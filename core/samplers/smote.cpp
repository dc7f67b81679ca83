
#include "core/numeric/neighbours.h"
#include "core/samplers/interpolation.h"
#include "core/samplers/samplers.h"

namespace ballast {
namespace {

Oversampling run(const SamplerInput& input) {
    Oversampling result;
    if (!hasTwoParents(input, result)) {
        return result;
    }
    const Indices minority = input.data.minorityRows();
    const Index k = lowerToAvailable("k", input.arguments.count("k"), std::ssize(minority),
                                     "minority point", true, result);
    // The points take turns, in a random order so that an incomplete round favours none.
    Indices turns = shuffled(minority, input.seed, "turns");
    turns.resize(std::min(std::ssize(turns), input.count));
    const std::vector<Indices> neighbours =
        nearestNeighbours(input.data.points, turns, minority, k, input.stop);
    interpolate(
        input,
        [&](Index point, Random& random) {
            const Index turn = point % std::ssize(turns);
            return Segment{turns[turn], pickOne(neighbours[turn], random)};
        },
        result);
    return result;
}

} // namespace

Sampler smote() {
    return {
        "smote",
        "SMOTE",
        "Puts each new point between a minority point and one of its neighbours.",
        {"The space between two nearby minority points is probably minority too, so fill it in.",
         "new point = x + g·(z − x), for a neighbour z of x and g uniform on (0, 1)",
         "It never looks at the majority. An outlier, or a k larger than an island, draws lines "
         "straight through it.",
         "Chawla, Bowyer, Hall and Kegelmeyer, SMOTE, JAIR 2002."},
        {neighbourCountParameter("k", "k  neighbours",
                                 "How many of a point's nearest minority neighbours may be "
                                 "its partner. A high k bridges wider gaps.",
                                 5.0),
         placementParameter(), ratioParameter()},
        run};
}

} // namespace ballast
