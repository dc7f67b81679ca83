#pragma once

#include "ui/figure/model/figure.h"

#include <QColor>

namespace ballast {

/// In the order of Ink.
using Inks = std::array<QRgb, inkCount>;

Inks inksOf(Palette palette, bool onDark, Colours colours = Colours::Colour);

/// The share `share` of the way from one colour to the other.
QColor blend(const QColor& from, const QColor& to, double share);

/// "orange", "grey": the plain word that a reader would use for it.
std::string nameOfColour(const QColor& colour);

} // namespace ballast
