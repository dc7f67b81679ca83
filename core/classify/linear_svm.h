#pragma once

#include "core/classify/classifier.h"
#include "core/classify/liblinear.h"

namespace ballast {

inline constexpr Key<double> penaltyKey{"c"};
inline constexpr std::array lossChoices{
    Named<LinearLoss>{LinearLoss::SquaredHinge, "squared-hinge", "Squared hinge"},
    Named<LinearLoss>{LinearLoss::Hinge, "hinge", "Hinge"}};
inline constexpr ChoiceKey<LinearLoss> lossKey{"loss", lossChoices};

Parameter penaltyParameter(std::string help);

} // namespace ballast
