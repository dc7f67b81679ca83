#pragma once

#include "ui/figure/page/page_layout.h"

#include <QImage>

#include <stop_token>

// The one painter of every format, and of the window's charts. It uses no widget, so any thread may
// call it.
namespace ballast {

struct PaintOptions {
    /// Crowded layers are drawn as images at the page's resolution.
    bool rasterises = false;
    std::stop_token stop{};
};

/// It has so many points or lines that an image of them is smaller.
bool isCrowded(const Mark& mark);

/// In the page's own units. Throws Cancelled.
void paintPage(QPainter& painter, const Page& page, const PageLayout& layout,
               const PaintOptions& options = {});

/// Only what stands around and above the marks: axes, titles, notes, the legend and the footnote.
void paintWords(QPainter& painter, const Page& page, const PageLayout& layout);

/// Throws InputError if it would be too large.
QImage rasterise(const Page& page, double dpi, const std::stop_token& stop = {});

} // namespace ballast
