#pragma once

#include "ui/figure/paint/layout.h"
#include "ui/figure/paint/region_tracer.h"

#include <QImage>

namespace ballast {

/// The panels of one figure as pixels.
struct PaintedPanels {
    std::vector<QImage> images;

    void paint(QPainter& painter, const Layout& layout) const;
};

/// The marks of each panel as pixels, so that a change in one panel costs nothing in the others.
class PanelImages {
public:
    /// Draws anew those whose marks, place or style have changed, on all cores.
    PaintedPanels update(const Figure& figure, const Layout& layout, const Style& style,
                         double pixelRatio);

private:
    struct Entry {
        std::vector<Mark> marks;
        QRectF rect;
        ViewBox view;
        QImage image;
        RegionTracer tracer;
    };

    std::vector<Entry> entries_;
    Style style_;
};

} // namespace ballast
