#pragma once

#include "core/base/index.h"

#include <cmath>

namespace ballast {

/// Counts of predictions, with the minority as the positive class. A score of 0/0 is 0.
struct Confusion {
    Index truePositives = 0;
    Index falseNegatives = 0;
    Index falsePositives = 0;
    Index trueNegatives = 0;

    void add(bool isMinority, bool calledMinority, Index count = 1) {
        if (isMinority) {
            (calledMinority ? truePositives : falseNegatives) += count;
        } else {
            (calledMinority ? falsePositives : trueNegatives) += count;
        }
    }

    Confusion& operator+=(const Confusion& other) {
        truePositives += other.truePositives;
        falseNegatives += other.falseNegatives;
        falsePositives += other.falsePositives;
        trueNegatives += other.trueNegatives;
        return *this;
    }

    Index total() const { return truePositives + falseNegatives + falsePositives + trueNegatives; }
    double sensitivity() const { return share(truePositives, falseNegatives); }
    double specificity() const { return share(trueNegatives, falsePositives); }
    double precision() const { return share(truePositives, falsePositives); }
    double f1() const { return share(2 * truePositives, falsePositives + falseNegatives); }
    double gMean() const { return std::sqrt(sensitivity() * specificity()); }
    double accuracy() const {
        return share(truePositives + trueNegatives, falsePositives + falseNegatives);
    }

    double balancedAccuracy() const { return (sensitivity() + specificity()) / 2; }
    /// Matthews' correlation between the predictions and the truth.
    double mcc() const {
        const auto product = [](Index a, Index b) {
            return static_cast<double>(a) * static_cast<double>(b);
        };
        const double margins =
            product(truePositives + falsePositives, truePositives + falseNegatives) *
            product(trueNegatives + falsePositives, trueNegatives + falseNegatives);
        return margins == 0 ? 0
                            : (product(truePositives, trueNegatives) -
                               product(falsePositives, falseNegatives)) /
                                  std::sqrt(margins);
    }
    /// The minority's share.
    double prevalence() const {
        return share(truePositives + falseNegatives, falsePositives + trueNegatives);
    }

    bool operator==(const Confusion&) const = default;

private:
    static double share(Index part, Index rest) {
        return part == 0 ? 0 : static_cast<double>(part) / static_cast<double>(part + rest);
    }
};

} // namespace ballast
