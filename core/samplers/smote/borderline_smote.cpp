#include "core/samplers/smote/interpolation.h"

#include <fmt/format.h>

#include "core/samplers/smote/danger_test.h"
#include <algorithm>

namespace ballast {
namespace {

enum class Partners { Minority, EitherClass };
constexpr std::array variantChoices{
    Named<Partners>{Partners::Minority, "1", "1: toward minority"},
    Named<Partners>{Partners::EitherClass, "2", "2: toward either"}};
constexpr ChoiceKey<Partners> variantKey{"variant", variantChoices};

Note whyNoDanger(const Quantity& categories) {
    const Index all = std::ssize(categories.values);
    const Index noise = std::ssize(rowsIn(categories, Exposure::Noise));
    if (noise == 0) {
        return Note::warning("no points made: all minority points are safe, so none is on the "
                             "borderline; raise m, or use SMOTE");
    }
    if (noise == all) {
        return Note::warning("no points made: all minority points are noise, with only majority "
                             "neighbours; raise m, or use SMOTE");
    }
    return Note::warning("no points made: none is on the borderline ({} safe, {} noise); "
                         "raise m, or use SMOTE",
                         all - noise, noise);
}

SamplerOutput drawBorderline(const SamplerInput& input) {
    SamplerOutput result;
    const Dataset& data = input.data;
    const Indices minority = data.minorityRows();
    const Indices everyone = data.allRows();
    const Quantity categories = testDanger(input, "standing", minority, result);
    const Indices danger = rowsIn(categories, Exposure::Danger);
    result.quantities = {categories};
    if (danger.empty()) {
        result.notes.push_back(whyNoDanger(categories));
        return result;
    }

    const bool eitherClass = input.arguments[variantKey] == Partners::EitherClass;
    const Indices& partners = eitherClass ? everyone : minority;
    const Index k =
        lowerToAvailable(neighboursKey, input.arguments[neighboursKey], std::ssize(partners),
                         eitherClass ? "point" : "minority point", true, result);
    const Indices turns = shuffled(danger, input.seed, "turns");
    const std::vector<Indices>& neighbours =
        neighboursOfMinority(input, eitherClass ? Among::All : Among::Minority, k);
    interpolate(input, result, [&](Index point, Random& random) {
        const Index from = turns[point % std::ssize(turns)];
        const Index partner = pickOne(neighbours[from], random);
        return Segment{from, partner, data.isMinority(partner) ? 1 : 0.5};
    });
    return result;
}

} // namespace

Sampler borderlineSmote() {
    return {
        {"borderline-smote",
         "Borderline-SMOTE",
         "SMOTE from only those minority points whose neighbours are mostly majority.",
         {"Borderline-SMOTE is a variant of SMOTE (synthetic minority oversampling technique), "
          "which puts new points between minority neighbours. It starts only from points that are "
          "“in danger”: at least half, but not all, of their neighbours are majority. Points deep "
          "in the minority do not move the boundary, and lone ones among the majority may be "
          "noise.",
          "with m′ majority points among a point's m nearest neighbours:\n"
          "safe if m′ < m/2, noise if m′ = m, and otherwise in danger",
          "With well separated classes no point is in danger and nothing is made. With few in "
          "danger, all new points fan out from those.",
          "Han, Wang and Mao, Borderline-SMOTE, ICIC 2005."},
         {dangerTestParameter(),
          neighboursParameter(
              "How many of a danger point's nearest neighbours may be its partner."),
          choiceParameter(variantKey, "Variant",
                          "Variant 1 goes toward minority neighbours. Variant 2 also goes toward "
                          "majority neighbours, at most half way."),
          placementParameter(), distanceParameter(), ratioParameter()}},
        withTwoParents<drawBorderline>,
        {.family = Family::Smote, .shortName = "Borderline", .mayMakeNothing = true}};
}

} // namespace ballast
