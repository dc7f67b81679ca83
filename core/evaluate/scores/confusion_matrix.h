#pragma once

#include "core/evaluate/scores/confusion.h"

namespace ballast {

/// Counts of predictions among more than two classes. A mean over classes takes one with no points
/// from `standIns`, or else leaves it out.
struct ConfusionMatrix {
    /// By true class, and then by verdict. Empty for two sides.
    std::vector<Indices> counts{};

    /// By class, if this is one test part of several: its counts in them all.
    std::vector<Confusion> standIns{};

    bool empty() const { return counts.empty(); }
    ConfusionMatrix& operator+=(const ConfusionMatrix& other);

    /// That class against the rest.
    Confusion of(Index place) const;
    /// The mean over the classes of a score of each against the rest.
    double macro(double (Confusion::*score)() const) const;
    /// The geometric mean of the classes' sensitivities.
    double gMean() const;
    double accuracy() const;
    /// Gorodkin's form of Matthews' correlation.
    double mcc() const;

private:
    std::vector<Confusion> ofPresentClasses() const;
};

} // namespace ballast
