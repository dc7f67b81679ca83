#pragma once

namespace ballast {

/// How much one point of each class counts.
struct ClassWeights {
    double minority = 1;
    double majority = 1;

    bool operator==(const ClassWeights&) const = default;
};

} // namespace ballast
