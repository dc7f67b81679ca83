#include "core/samplers/smote/interpolation.h"

namespace ballast {
namespace {

/// The stretch of the way that lies nearer to the safer end. One of the levels is above 0.
Segment saferPart(Index from, Index to, double ownLevel, double otherLevel) {
    if (ownLevel == 0 || otherLevel == 0) {
        const Index safe = ownLevel > 0 ? from : to;
        return {safe, safe};
    }
    return ownLevel >= otherLevel ? Segment{from, to, otherLevel / ownLevel}
                                  : Segment{from, to, 1, 1 - ownLevel / otherLevel};
}

SamplerOutput drawSafeLevel(const SamplerInput& input) {
    SamplerOutput result;
    const Indices minority = input.data.minorityRows();
    const Index k = partnerCount(input, result);
    const std::vector<Indices>& around = neighboursOfMinority(input, Among::All, k);
    Vector levels = Vector::Zero(input.data.points.rows());
    for (const Index row : minority) {
        levels(row) = static_cast<double>(k - countMajority(input.data, around[row]));
    }
    const Vector shown = levels(minority);
    result.quantities = {
        {Quantity::Kind::Count, "safe level", minority, {shown.begin(), shown.end()}}};
    // Most points have the highest level, so the picture rings those that have not.
    const Vector lacking = static_cast<double>(k) - shown.array();
    result.explainBy({Quantity::Kind::Amount,
                      "levels below the safest",
                      minority,
                      {lacking.begin(), lacking.end()}});

    const std::vector<Indices>& partners = neighboursOfMinority(input, Among::Minority, k);
    std::vector<Segment> usable;
    for (const Index from : minority) {
        for (const Index to : partners[from]) {
            if (levels(from) + levels(to) > 0) {
                usable.push_back(saferPart(from, to, levels(from), levels(to)));
            }
        }
    }
    if (usable.empty()) {
        result.notes.push_back(
            Note::warning("no points made: every minority point has a safe level of 0, "
                          "with only majority neighbours; raise k, or use SMOTE"));
        return result;
    }
    interpolate(input, result, [&](Index /*point*/, Random& random) {
        return usable[random.below(std::ssize(usable))];
    });
    return result;
}

} // namespace

Sampler safeLevelSmote() {
    return {{"safe-level-smote",
             "Safe-Level-SMOTE",
             "SMOTE that keeps each new point nearer to the safer of its two parents.",
             {"Safe-Level-SMOTE is a variant of SMOTE (synthetic minority oversampling technique), "
              "which puts new points between minority neighbours. A point's safe level is the "
              "number of minority points among its k nearest neighbours. A new point stays near "
              "the parent with the higher level, so outliers draw no lines through the majority.",
              "new point = x + g·(z − x), with g uniform on\n"
              "[0, b/a] if a ≥ b, and on [1 − a/b, 1] otherwise\n"
              "x, z: the parents. a, b: their safe levels.",
              "It strengthens what is already safe, and leaves the border thin. A level of 0 gives "
              "a plain copy of the other parent, so a scattered minority gets mostly copies.",
              "Bunkhumpornpat, Sinapiromsaran and Lursinsap, Safe-Level-SMOTE, PAKDD 2009."},
             {neighboursParameter("How many neighbours decide a point's level, and how many "
                                  "minority neighbours may be its partner."),
              placementParameter(), distanceParameter(), ratioParameter()}},
            withTwoParents<drawSafeLevel>,
            {.family = Family::Smote, .shortName = "Safe-Level", .mayMakeNothing = true}};
}

} // namespace ballast
