#pragma once

#include "ui/figure/paint/layout.h"

#include <memory>

class QWidget;

namespace ballast {

/// Draws figures in a widget, with QCustomPlot's axes.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// Shows the figure at whatever size it is given. It takes no input.
    QWidget* widget() const;

    /// Redraws the widget, and of it only what has changed.
    void show(Figure figure, const Style& style);
    const Figure& figure() const;
    const Layout& layout() const;

private:
    class Plot;
    std::unique_ptr<Plot> plot_;
};

} // namespace ballast
