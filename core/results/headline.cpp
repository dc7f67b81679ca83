#include "core/results/headline.h"

#include "core/base/lists.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace ballast {
namespace {

/// −1, 0 or 1, by the whole percents that are shown. A single point may be rounding.
int directionOf(double before, double after) {
    const long points = std::lround(100 * after) - std::lround(100 * before);
    return static_cast<int>(points > 1) - static_cast<int>(points < -1);
}

std::string casesOf(const Rates& rates) {
    return rates.byClass ? "cases per class" : "rare cases";
}

/// Guessing finds as large a share of the rare cases as it raises of the false alarms.
bool isChance(const Rates& rates) {
    return rates.found - rates.falseAlarms < 0.05;
}

} // namespace

Rates::Rates(const Outcome& outcome)
    : found(outcome.overall(Score::Sensitivity)),
      falseAlarms(1 - outcome.overall(Score::Specificity)), byClass(!outcome.classNames().empty()) {
}

std::string describeChange(const Rates& before, const NamedRates& after) {
    // By what is found, and then by the false alarms: fewer, as many, more.
    constexpr std::array<std::array<const char*, 3>, 3> wordings{
        {{"find{s} fewer {cases}, with fewer false alarms",
          "make{s} it worse: fewer {cases} are found",
          "make{s} it worse: fewer found, more false alarms"},
         {"find{s} about as many {cases}, with fewer false alarms", "change{s} almost nothing here",
          "find{s} about as many {cases}, with more false alarms"},
         {"find{s} more {cases}, with fewer false alarms",
          "find{s} more {cases}, with about as many false alarms",
          "find{s} more {cases}, with more false alarms"}}};
    const Rates& now = after.rates;
    const int found = directionOf(before.found, now.found);
    const int alarms = directionOf(before.falseAlarms, now.falseAlarms);
    const bool costsMore =
        found > 0 && now.falseAlarms - before.falseAlarms > 2 * (now.found - before.found);
    const char* wording = costsMore ? "add{s} far more false alarms than {cases} found"
                                    : wordings.at(found + 1).at(alarms + 1);
    if (found > 0 && isChance(now)) {
        wording = "find{s} more {cases}, but only as guessing would";
    }
    return after.name + ' ' +
           fmt::format(fmt::runtime(wording), fmt::arg("s", verbEnding(after.name)),
                       fmt::arg("cases", casesOf(now)));
}

std::string describeRates(const NamedRates& one) {
    const Rates& rates = one.rates;
    const bool misses = rates.found < 0.8;
    return fmt::format("{} {} {} of {}", capitalised(one.name), misses ? "misses" : "finds",
                       formatPercent(misses ? 1 - rates.found : rates.found),
                       rates.byClass ? "a class, on average" : "the rare cases");
}

std::string describeBest(const std::vector<NamedRates>& all) {
    if (std::ranges::all_of(all, isChance, &NamedRates::rates)) {
        return all.size() == 2 ? "Neither does better than guessing"
                               : "None does better than guessing";
    }
    constexpr double tie = 0.02;
    const auto meritOf = [](const NamedRates& one) {
        return std::sqrt(one.rates.found * (1 - one.rates.falseAlarms));
    };
    const double best = std::ranges::max(transformed(all, meritOf));
    std::vector<std::string> names =
        transformed(keptIf(all, [&](const NamedRates& one) { return meritOf(one) > best - tie; }),
                    &NamedRates::name);
    if (names.size() == all.size()) {
        return fmt::format("{} do about equally well here",
                           all.size() == 2 ? "Both" : fmt::format("All {}", all.size()));
    }
    if (names.size() > 3) {
        return fmt::format("{} of the {} do best here, and about equally well", names.size(),
                           all.size());
    }
    const std::string last = names.back();
    names.pop_back();
    return names.empty()
               ? fmt::format("{} {} best here", last, verbEnding(last).empty() ? "do" : "does")
               : fmt::format("{} and {} do best here, and about equally well", joined(names), last);
}

} // namespace ballast
