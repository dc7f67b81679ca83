#pragma once

#include "ui/figure/page/page_layout.h"

// An author's notes and inset, within one frame.
namespace ballast {

/// Those that have no place of their own go where they cover the fewest points.
void placeNotes(const PageCell& cell, const Style& style, CellLayout& layout);

/// The corner of the frame where a box of that size covers least.
QRectF emptiestCorner(const PageCell& cell, const CellLayout& layout, QSizeF size,
                      const Style& style);

/// The inset's border, that of the part that it magnifies, and the lines between them.
void paintInsetBorders(QPainter& painter, const InsetLayout& inset, const QRectF& frame,
                       const Style& style);

/// What text within a frame lies on.
void paintVeil(QPainter& painter, const QRectF& box, const Style& style);

void paintNote(QPainter& painter, const NoteLayout& note, const Style& style);

} // namespace ballast
