#pragma once

#include "ui/figure/canvas/geometry.h"
#include "ui/figure/canvas/style.h"

class QPainter;
class QPen;

namespace ballast {

class RegionTracer;

QPen penFor(const MarkStyle& look, const Style& style);

/// Draws marks through a frame, and nothing outside it. Symbols shrink as they grow crowded. A
/// caller that draws the same panel again can keep a tracer for it. If `wanted` is given, only
/// those marks are drawn, though just as they would be among the rest.
void paintMarks(QPainter& painter, const std::vector<Mark>& marks, const Frame& frame,
                const Style& style, RegionTracer* kept = nullptr,
                const std::function<bool(const Mark&)>& wanted = {});

/// One symbol, `size` across.
void paintDot(QPainter& painter, QPointF position, const MarkStyle& look, double size,
              const Style& style);

/// Draws a sample of the mark for the legend.
void paintKey(QPainter& painter, const Mark& mark, const QRectF& rect, const Style& style);

} // namespace ballast
