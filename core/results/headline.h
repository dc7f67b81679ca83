#pragma once

#include "core/evaluate/outcome.h"

#include <string>
#include <vector>

namespace ballast {

/// The two numbers that say how a classifier does.
struct Rates {
    /// Sensitivity, and 1 − specificity. Where classes are kept apart they are means over them.
    double found = 0;
    double falseAlarms = 0;
    bool byClass = false;

    explicit Rates(const Outcome& outcome);
    Rates(double found, double falseAlarms) : found(found), falseAlarms(falseAlarms) {}
};

struct NamedRates {
    std::string name;
    Rates rates;
};

// Sentences that follow the numbers.

/// "OTOS finds more rare cases, with more false alarms".
std::string describeChange(const Rates& before, const NamedRates& after);
/// "The SVM misses 66% of the rare cases".
std::string describeRates(const NamedRates& one);
/// Which do best by G-mean: "OTOS does best here".
std::string describeBest(const std::vector<NamedRates>& all);

} // namespace ballast
