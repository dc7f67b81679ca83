#include "ui/figure/paint/panel_images.h"

#include "core/base/parallel.h"
#include "ui/figure/paint/paint_marks.h"

#include <QPainter>

namespace ballast {

PaintedPanels PanelImages::update(const Figure& figure, const Layout& layout, const Style& style,
                                  double pixelRatio) {
    if (std::exchange(style_, style) != style) {
        entries_.clear();
    }
    entries_.resize(layout.panels.size());
    Indices stale;
    for (Index i = 0; i < std::ssize(entries_); ++i) {
        const Entry& entry = entries_[i];
        if (entry.image.isNull() || entry.image.devicePixelRatio() != pixelRatio ||
            entry.rect != layout.panels[i].frame.rect() || entry.view != figure.view ||
            entry.marks != figure.panels[i].marks) {
            stale.push_back(i);
        }
    }
    inParallel(std::ssize(stale), [&](Index task) {
        const Frame& frame = layout.panels[stale[task]].frame;
        Entry& entry = entries_[stale[task]];
        entry.marks = figure.panels[stale[task]].marks;
        entry.rect = frame.rect();
        entry.view = figure.view;
        if (const QSize size = (frame.rect().size() * pixelRatio).toSize();
            entry.image.size() != size) {
            entry.image = QImage(size, QImage::Format_RGB32);
        }
        entry.image.setDevicePixelRatio(pixelRatio);
        entry.image.fill(style.background());
        QPainter painter(&entry.image);
        painter.translate(-frame.rect().topLeft());
        paintMarks(painter, entry.marks, frame, style, &entry.tracer);
    });
    PaintedPanels painted;
    for (const Entry& entry : entries_) {
        painted.images.push_back(entry.image);
    }
    return painted;
}

void PaintedPanels::paint(QPainter& painter, const Layout& layout) const {
    for (std::size_t i = 0; i < std::min(images.size(), layout.panels.size()); ++i) {
        const QRectF& rect = layout.panels[i].frame.rect();
        if (images[i].size() == (rect.size() * images[i].devicePixelRatio()).toSize()) {
            painter.drawImage(rect.topLeft(), images[i]);
        } else {
            painter.drawImage(rect, images[i]);
        }
    }
}

} // namespace ballast
