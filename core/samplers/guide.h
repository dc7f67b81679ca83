#pragma once

#include "core/base/parameter.h"

namespace ballast {

// The guide is the SVM on the real rows that tells a method where the boundary is.

enum class Guide { SquaredHinge, Hinge, Rbf };
inline constexpr std::array guideChoices{
    Named<Guide>{Guide::SquaredHinge, "squared-hinge", "Squared hinge"},
    Named<Guide>{Guide::Hinge, "hinge", "Hinge"}, Named<Guide>{Guide::Rbf, "rbf", "RBF kernel"}};
inline constexpr ChoiceKey<Guide> guideKey{"guide", guideChoices};
inline constexpr Key<double> guidePenaltyKey{"guide.c"};

/// For a method that asks for a guide.
Parameters guideParameters();

} // namespace ballast
