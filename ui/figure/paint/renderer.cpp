#include "ui/figure/paint/renderer.h"

#include "ui/figure/canvas/fitted_text.h"
#include "ui/figure/paint/paint_figure.h"

#include <qcustomplot.h>

namespace ballast {
namespace {

/// Leaves the axis rectangles where our own layout has put them.
class FixedLayout : public QCPLayoutGrid {
public:
    void updateLayout() override {}
};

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

void styleAxis(QCPAxis& axis, const Ticks& ticks, const QString& label, bool labelled,
               double length, const Style& style) {
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->setTicks(ticks);
    axis.setTicker(ticker);
    axis.grid()->setVisible(false);
    axis.setBasePen(Qt::NoPen);
    axis.setTickPen(QPen(style.colour(Ink::Faint), style.lineWidth, Qt::SolidLine, Qt::FlatCap));
    axis.setTickLength(0, qRound(0.3 * style.textSize));
    axis.setSubTicks(false);
    axis.setAntialiased(false);
    axis.setTickLabels(labelled);
    axis.setNumberFormat("g");
    axis.setTickLabelFont(style.font(0.92));
    axis.setTickLabelColor(style.paleText(0.2));
    axis.setTickLabelPadding(qRound(0.2 * style.textSize));
    const FittedText name = fitText(axisWordings(label), style.font(), length + style.textSize);
    axis.setLabelFont(name.font);
    axis.setLabelColor(style.colour(Ink::Text));
    axis.setLabelPadding(qRound(0.2 * style.textSize));
    axis.setLabel(labelled ? name.text : QString());
}

bool haveSameAxes(const Layout& a, const Layout& b) {
    const auto rectOf = [](const PanelLayout& panel) { return panel.frame.rect(); };
    return a.size == b.size && std::ranges::equal(a.panels, b.panels, {}, rectOf, rectOf);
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
        setPlottingHints(QCP::phCacheLabels);
        plotLayout()->clear();
        legend = nullptr;
        plotLayout()->addElement(0, 0, grid_);
        // The marks have a buffer of their own, so that a slider does not redraw the axes.
        new Painting(this, "overlay", [this](QPainter& painter) { paintContent(painter); });
        connect(this, &QCustomPlot::beforeReplot, this, [this] { arrange(viewport().size()); });
    }

    void arrange(QSize size) {
        layout = layOut(figure, style, size);
        while (grid_->elementCount() < std::ssize(layout.panels)) {
            auto* const rect = new QCPAxisRect(this);
            rect->setAutoMargins(QCP::msNone);
            rect->setMargins({});
            grid_->addElement(0, grid_->elementCount(), rect);
        }
        for (int i = 0; i < grid_->elementCount(); ++i) {
            auto* const rect = static_cast<QCPAxisRect*>(grid_->elementAt(i));
            rect->setVisible(i < std::ssize(layout.panels));
            if (rect->visible()) {
                arrangeAxes(*rect, layout.panels[i]);
            }
        }
    }

    void update(Figure nextFigure, const Style& nextStyle) {
        const bool sameLabels = nextStyle == style && nextFigure.view == figure.view &&
                                nextFigure.units == figure.units &&
                                nextFigure.xLabel == figure.xLabel &&
                                nextFigure.yLabel == figure.yLabel;
        figure = std::move(nextFigure);
        style = nextStyle;
        const Layout previous = std::exchange(layout, layOut(figure, style, viewport().size()));
        // QCustomPlot reads the pixel ratio only once, but windows move between screens.
        if (sameLabels && haveSameAxes(previous, layout) &&
            bufferDevicePixelRatio() == devicePixelRatioF() && !hasInvalidatedPaintBuffers()) {
            layer("overlay")->replot();
            return;
        }
        setBufferDevicePixelRatio(devicePixelRatioF());
        setBackground(style.background());
        replot(rpQueuedRefresh);
    }

private:
    void arrangeAxes(QCPAxisRect& rect, const PanelLayout& panel) const {
        const QRect area = panel.frame.rect().toRect();
        const ViewBox box = panel.frame.visible();
        // QCustomPlot counts a rectangle's last pixel as its bottom, where we count its edge.
        rect.setOuterRect(area.translated(0, 1));
        rect.axis(QCPAxis::atBottom)->setRange(box.left, box.right);
        rect.axis(QCPAxis::atLeft)->setRange(box.bottom, box.top);
        styleAxis(*rect.axis(QCPAxis::atBottom), layout.xTicks, figure.xLabel, panel.labelsX,
                  area.width(), style);
        styleAxis(*rect.axis(QCPAxis::atLeft), layout.yTicks, figure.yLabel, panel.labelsY,
                  area.height(), style);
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
        paintLegend(painter, layout.legend, style);
        if (!layout.footnote.isEmpty() && !figure.footnote.isEmpty()) {
            paintFootnote(painter, {figure.footnote, figure.footnote.section(',', 0, 0) + '.'},
                          layout.footnote, style);
        }
    }

    FixedLayout* grid_ = new FixedLayout;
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
