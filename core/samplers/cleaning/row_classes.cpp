#include "core/samplers/cleaning/row_classes.h"

#include "core/base/lists.h"

namespace ballast {
namespace {

enum class Cleaned { Automatic, Majority, Both };
constexpr std::array cleanedChoices{Named<Cleaned>{Cleaned::Automatic, "auto", "Automatic"},
                                    Named<Cleaned>{Cleaned::Majority, "majority", "Majority only"},
                                    Named<Cleaned>{Cleaned::Both, "both", "Both classes"}};
constexpr ChoiceKey<Cleaned> cleanedKey{"remove", cleanedChoices};

} // namespace

RowClasses::RowClasses(const Dataset& data) : of(data.labels) {
    Indices places(data.minorityClasses.begin(), data.minorityClasses.end());
    Index fewest = std::ssize(of);
    for (Index place = 0; place < std::ssize(data.apart); ++place) {
        count = place + 1;
        places[data.apart[place].label] = place;
        if (const Index size = data.countOf(data.apart[place].label); size > 0 && size <= fewest) {
            fewest = size;
            rarest = place;
        }
    }
    of = picked(places, std::move(of));
}

Indices RowClasses::rowsOf(Index place) const {
    return keptIf(indexRange(0, std::ssize(of)), [&](Index row) { return of[row] == place; });
}

Index RowClasses::commonestAmong(const Indices& rows) const {
    Indices votes(count);
    std::ranges::for_each(rows, [&](Index row) { ++votes[of[row]]; });
    return std::ranges::max_element(votes) - votes.begin();
}

Parameter cleanedClassesParameter() {
    return choiceParameter(cleanedKey, "Remove",
                           "Whose points may be removed. Automatic takes both classes after a step "
                           "that oversamples, and otherwise only the majority.");
}

bool cleansAllClasses(const SamplerInput& input, SamplerOutput& result) {
    const Cleaned asked = input.arguments[cleanedKey];
    const bool all =
        asked == Cleaned::Both || (asked == Cleaned::Automatic && input.followsOversampler);
    result.adjusted.merge(chosen(cleanedKey, all ? Cleaned::Both : Cleaned::Majority));
    return all;
}

} // namespace ballast
