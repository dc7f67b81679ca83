#pragma once

#include "core/classify/model.h"
#include "core/tables/shared.h"

#include <optional>

namespace ballast {

/// What a generated toy knows of itself.
class Truth {
public:
    /// None unless the data is a toy with some noise, as it was generated.
    static std::optional<Truth> of(const Workspace& workspace);

    /// The best possible classifier. It scores a point of the working space by its true log-odds.
    SharedModel best;
    SharedPlaneScores bestOnPlane;
    /// The logarithm of the minority's density in the picture, up to a constant.
    SharedPlaneScores minorityOnPlane;

    /// The level of `minorityOnPlane` above which this share of the minority lies.
    double levelHolding(double share) const;
};

} // namespace ballast
