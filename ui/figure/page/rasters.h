#pragma once

#include "ui/figure/canvas/style.h"

#include <QImage>

#include <functional>

class QPainter;

namespace ballast {

/// An image with at most 255 colours, and with no more than bring the root mean square error down
/// to `tolerance` levels. The commonest are kept exactly, so that flat areas stay flat, where
/// dithering would speckle them and swell the file.
QImage withFewColours(const QImage& image, double tolerance);

/// Draws what `paint` draws within that rectangle of a page as one image, on the page's background.
void paintAsImage(QPainter& painter, const QRectF& rect, double dpi, const Style& style,
                  const std::function<void(QPainter&)>& paint);

/// An empty image of that many pixels, in the style's background. Throws InputError if it would be
/// too large.
QImage blankImage(QSizeF pixels, const Style& style);

} // namespace ballast
