#pragma once

#include "core/evaluate/outcome.h"

// An outcome's held-out predictions, summed up for charts.
namespace ballast {

/// Averaged vertically over the test parts.
Curve meanRoc(const Outcome& outcome);

struct PrecisionRecall {
    /// At the highest threshold that reaches each recall.
    Curve precision{};
    double averagePrecision = 0;
};

/// The scores of each repeat are pooled, since a fold with one minority point has a flat curve, and
/// far too high a one. The repeats are then averaged.
PrecisionRecall pooledPrecisionRecall(const Outcome& outcome);

struct OperatingPoint {
    double threshold = 0;
    /// Summed over the test parts.
    Confusion confusion{};
};

/// Rising: at each hundredth, and more closely where the points are.
std::vector<OperatingPoint> operatingPoints(const Outcome& outcome);

/// About ten groups, by rising probability. Empty without probabilities.
std::vector<RiskGroup> reliability(const Outcome& outcome);

} // namespace ballast
