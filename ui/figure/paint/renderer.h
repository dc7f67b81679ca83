#pragma once

#include "ui/figure/paint/panel_images.h"

#include <memory>

class QWidget;

namespace ballast {

/// Draws figures on the layers of a QCustomPlot widget.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// Shows the figure at whatever size it is given. It takes no input.
    QWidget* widget() const;

    /// Redraws the widget, and of it only what has changed. If the panels are given as pixels, it
    /// never paints their marks itself, and stretches these if its size changes.
    void show(Figure figure, const Style& style, PaintedPanels painted = {});
    const Figure& figure() const;
    const Layout& layout() const;

private:
    class Plot;
    std::unique_ptr<Plot> plot_;
};

} // namespace ballast
