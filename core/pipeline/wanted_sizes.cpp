#include "core/pipeline/wanted_sizes.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/pipeline/catalogue.h"

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

/// Rounded down, as in imbalanced-learn, but 0.29 × 100 is 29.
Index wholePart(double count) {
    return static_cast<Index>(std::floor(std::min(count, 1e15) + 1e-9));
}

} // namespace

bool takesAmount(const Component& step) {
    return findParameter(findSampler(step.id).parameters, ratioKey.name) != nullptr;
}

Index amountFor(Effect effect, double ratio, Index minority, Index majority) {
    if (effect == Effect::Weighs) {
        return minority;
    }
    if (effect == Effect::Removes) {
        const Index kept = std::max<Index>(wholePart(static_cast<double>(minority) / ratio), 1);
        return kept < majority ? kept : 0;
    }
    return std::max<Index>(wholePart(ratio * static_cast<double>(majority)) - minority, 0);
}

std::optional<double> wantedSize(const Dataset& real, const std::function<bool(Index)>& isOfIt) {
    double size = 0;
    for (const auto& [label, growth] : real.growth) {
        size += isOfIt(label) ? growth * static_cast<double>(real.countOf(label)) : 0;
    }
    return size > 0 ? std::optional(std::max(std::round(size), 1.0)) : std::nullopt;
}

void noteSizes(const Dataset& real, const Recipe& recipe, Resampling& chain) {
    if (chain.firstPreviewRow < std::numeric_limits<Index>::max() ||
        (real.growth.empty() && chain.removed.empty())) {
        return;
    }
    const Indices labels =
        transformed(chain.keptRows(), [&](Index row) { return chain.labelOf(real, row); });
    const auto sizeOf = [&](const std::function<bool(Index)>& isOfIt) {
        return std::ranges::count_if(labels, isOfIt);
    };
    const auto isMinority = [&](Index label) -> bool { return real.minorityClasses[label]; };
    const Index minority = sizeOf(isMinority);
    const Index majority = std::ssize(labels) - minority;
    const bool endsByCleaning =
        !chain.steps.back().removed.empty() && !takesAmount(recipe.steps.back());
    if (endsByCleaning && !real.keepsClassesApart() && 2 * minority > 3 * majority &&
        real.minorityCount() < real.majorityCount()) {
        chain.notes.push_back(
            Note::warning("cleaning has turned the imbalance round, and left {} minority rows "
                          "against {} majority rows; lower the amount (ratio)",
                          minority, majority));
    }
    const bool changesSizes = std::ranges::any_of(recipe.steps, [](const Component& step) {
        const Effect effect = findSampler(step.id).traits.effect;
        return effect == Effect::Adds || effect == Effect::Removes;
    });
    for (const auto& entry : real.growth) {
        const auto isOfIt = [&](Index label) {
            return real.keepsClassesApart() ? label == entry.first
                                            : isMinority(label) == isMinority(entry.first);
        };
        if (const auto wanted = static_cast<Index>(wantedSize(real, isOfIt).value_or(0));
            changesSizes && sizeOf(isOfIt) != wanted) {
            const auto named = std::ranges::find(real.apart, entry.first, &NamedClass::label);
            const std::string whose =
                named != real.apart.end()
                    ? "class " + inQuotes(named->name)
                    : (isMinority(entry.first) ? "the minority" : "the majority");
            chain.notes.push_back(
                Note::warning("{} has {}, where its count asks for {}; a method adds to the "
                              "smaller classes or thins the larger, and cleaning takes no count",
                              whose, counted(sizeOf(isOfIt), "row"), wanted));
            return;
        }
    }
}

} // namespace ballast
