#pragma once

#include "core/numeric/matrix.h"

namespace ballast {

/// Points of two classes in a feature space.
struct Dataset {
    Matrix points;
    std::vector<bool> isMinority;

    Indices allRows() const;
    Indices minorityRows() const;
    Indices majorityRows() const;
    Dataset subset(const Indices& rows) const;
    /// A copy with `extra` appended to the minority.
    Dataset withMinority(const Matrix& extra) const;
};

} // namespace ballast
