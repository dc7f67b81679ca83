#include "ui/figure/paint/renderer.h"

#include "ui/figure/paint/paint_figure.h"

#include <qcustomplot.h>

namespace ballast {
namespace {

/// Calls a function to draw on one of QCustomPlot's layers.
class Painting : public QCPLayerable {
public:
    Painting(QCustomPlot* plot, const QString& layer, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, layer), paint_(std::move(paint)) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* /*painter*/) const override {}
    void draw(QCPPainter* painter) override {
        painter->setClipping(false);
        paint_(*painter);
    }

private:
    std::function<void(QPainter&)> paint_;
};

bool haveSameAxes(const Layout& a, const Layout& b) {
    const auto rectOf = [](const PanelLayout& panel) { return panel.frame.rect(); };
    return a.size == b.size && a.axes == b.axes &&
           std::ranges::equal(a.panels, b.panels, {}, rectOf, rectOf);
}

} // namespace

class Renderer::Plot : public QCustomPlot {
public:
    Figure figure;
    Style style;
    Layout layout;
    PaintedPanels painted;

    Plot() {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setFocusPolicy(Qt::NoFocus);
        plotLayout()->clear();
        legend = nullptr;
        new Painting(this, "axes", [this](QPainter& painter) { paintAxes(painter); });
        // The marks have a buffer of their own, so that a slider does not redraw the axes.
        new Painting(this, "overlay", [this](QPainter& painter) { paintContent(painter); });
        connect(this, &QCustomPlot::beforeReplot, this, [this] {
            if (layout.size != viewport().size()) {
                layOutAnew();
            }
        });
    }

    void update(Figure nextFigure, const Style& nextStyle) {
        const bool sameStyle = std::exchange(style, nextStyle) == nextStyle;
        figure = std::move(nextFigure);
        const Layout previous = layOutAnew();
        // QCustomPlot reads the pixel ratio only once, but windows move between screens.
        if (sameStyle && haveSameAxes(previous, layout) &&
            bufferDevicePixelRatio() == devicePixelRatioF() && !hasInvalidatedPaintBuffers()) {
            layer("overlay")->replot();
            return;
        }
        setBufferDevicePixelRatio(devicePixelRatioF());
        setBackground(style.background());
        replot(rpQueuedRefresh);
    }

private:
    /// Returns the last layout.
    Layout layOutAnew() {
        Layout previous = std::exchange(layout, layOut(figure, style, viewport().size()));
        addDirectLabels(figure, style, previous, layout);
        return previous;
    }

    void paintAxes(QPainter& painter) const {
        Axes axes = layout.axes;
        for (const PanelLayout& panel : layout.panels) {
            axes.rect = panel.frame.rect();
            paintXAxis(painter, axes, panel.labelsX, style);
            paintYAxis(painter, axes, panel.labelsY, style);
        }
    }

    void paintContent(QPainter& painter) {
        if (painted.images.empty()) {
            images_.update(figure, layout, style, painter.device()->devicePixelRatioF())
                .paint(painter, layout);
        } else {
            painted.paint(painter, layout);
        }
        for (std::size_t i = 0; i < layout.panels.size(); ++i) {
            paintSurround(painter, figure.panels[i], layout.panels[i], style);
        }
        for (const LegendEntry& entry :
             figure.surround.fills ? layout.legend : std::vector<LegendEntry>()) {
            QColor veil = style.background();
            veil.setAlphaF(0.8F);
            painter.fillRect(entry.key.united(entry.text), veil);
        }
        paintLegend(painter, layout.legend, style);
        if (!layout.footnote.isEmpty() && !figure.footnote.isEmpty()) {
            paintFootnote(painter, {figure.footnote, figure.footnote.section(',', 0, 0) + '.'},
                          layout.footnote, style);
        }
    }

    PanelImages images_;
};

Renderer::Renderer() : plot_(std::make_unique<Plot>()) {}

Renderer::~Renderer() = default;

QWidget* Renderer::widget() const {
    return plot_.get();
}

void Renderer::show(Figure figure, const Style& style, PaintedPanels painted) {
    plot_->painted = std::move(painted);
    plot_->update(std::move(figure), style);
}

const Figure& Renderer::figure() const {
    return plot_->figure;
}

const Layout& Renderer::layout() const {
    return plot_->layout;
}

} // namespace ballast
