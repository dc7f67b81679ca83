#pragma once

#include "ui/figure/page/paint_page.h"

// A page as the content of a file. `metadata` is plain text in lines. The same page and metadata
// always give the same bytes.
namespace ballast {

QByteArray toPdf(const Page& page, const QString& metadata, const PaintOptions& options);
QByteArray toSvg(const Page& page, const QString& metadata, const PaintOptions& options);
QByteArray toPng(const Page& page, const QString& metadata, const PaintOptions& options);
QByteArray toTikz(const Page& page, const QString& metadata, const PaintOptions& options);
/// The coordinates of what is plotted, in the numbers on the axes. It has no metadata.
QByteArray toCoordinates(const Page& page, const QString& metadata, const PaintOptions& options);

/// The device's unit must be the page's.
void paintOn(QPaintDevice& device, const Page& page, const PaintOptions& options);

} // namespace ballast
