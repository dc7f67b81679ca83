#pragma once

#include "core/base/registry.h"

#include <QImage>

#include <array>

// How colours look to colour-blind readers, by the model of Machado, Oliveira and Fernandes (2009)
// at full severity.
namespace ballast {

enum class Vision { Typical, Deuteranopia, Protanopia, Tritanopia };
inline constexpr std::array visionChoices{
    Named<Vision>{Vision::Typical, "typical colour vision", "Typical colour vision"},
    Named<Vision>{Vision::Deuteranopia, "deuteranopia", "Deuteranopia (no green cones)"},
    Named<Vision>{Vision::Protanopia, "protanopia", "Protanopia (no red cones)"},
    Named<Vision>{Vision::Tritanopia, "tritanopia", "Tritanopia (no blue cones)"}};

QRgb seenWith(Vision vision, QRgb colour);
QImage seenWith(Vision vision, QImage image);

/// The distance in CIELAB. Side by side, large areas begin to differ at about 2.
double colourDistance(QRgb a, QRgb b);

/// The first kind of vision to which small marks in those colours look alike, if there is one.
std::optional<Vision> confusedBy(QRgb a, QRgb b);

} // namespace ballast
