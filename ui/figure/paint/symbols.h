#pragma once

#include "ui/figure/canvas/geometry.h"
#include "ui/figure/canvas/style.h"

class QPainter;
class QPainterPath;

namespace ballast {

/// Centred on the origin, in sizes that look alike.
QPainterPath outlineOf(Symbol symbol, double size);

/// Draws the look's symbol, `size` across, at each point of the plane that the frame shows.
void paintSymbols(QPainter& painter, const Points& points, const MarkStyle& look, double size,
                  const Frame& frame, const Style& style, double opacity = 1);

} // namespace ballast
