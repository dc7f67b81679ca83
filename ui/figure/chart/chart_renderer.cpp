#include "ui/figure/chart/chart_renderer.h"

#include "ui/figure/canvas/fitted_text.h"
#include "ui/figure/chart/plot_contents.h"

#include <qcustomplot.h>

namespace ballast {
namespace {

bool hasSameAxes(const Plot& a, const Plot& b) {
    return a.title == b.title && a.x == b.x && a.y == b.y;
}

/// Each legend text once.
std::vector<const Series*> legendOf(const Chart& chart) {
    std::vector<const Series*> entries;
    for (const Plot& plot : chart.plots) {
        for (const Series& series : plot.series) {
            if (!series.legend.isEmpty() &&
                std::ranges::count(entries, series.legend, &Series::legend) == 0) {
                entries.push_back(&series);
            }
        }
    }
    return entries;
}

/// All but the contents of the plots is the same.
bool hasSameFrame(const Chart& a, const Chart& b) {
    return a.heading == b.heading && std::ranges::equal(a.plots, b.plots, hasSameAxes) &&
           std::ranges::equal(legendOf(a), legendOf(b), {}, legendTextOf, legendTextOf);
}

int rowsOfPlots(const Chart& chart, QSizeF room) {
    const int count = std::max(static_cast<int>(chart.plots.size()), 1);
    // A pane may have any shape, so the plots go where they are largest. They read best a little
    // wide.
    const auto sizeWith = [&](int rows) {
        const int columns = (count - 1) / rows + 1;
        return std::min(room.width() / columns, 1.3 * room.height() / rows);
    };
    int best = 1;
    for (int rows = 2; rows <= count; ++rows) {
        best = sizeWith(rows) > sizeWith(best) ? rows : best;
    }
    return best;
}

void keepWithin(QCPAxis& axis, Range whole) {
    axis.setRange(axis.range().bounded(whole.low, whole.high));
}

} // namespace

class ChartRenderer::Canvas : public QCustomPlot {
public:
    Chart chart;
    Style style;
    /// One for each plot.
    std::vector<QCPAxisRect*> rects;

    Canvas() {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setFocusPolicy(Qt::NoFocus);
        setPlottingHints(QCP::phCacheLabels);
        setAutoAddPlottableToLegend(false);
        plotLayout()->clear();
        legend = nullptr;
        // Contents have a buffer of their own, so that a moving dot does not redraw the axes.
        layer("main")->setMode(QCPLayer::lmBuffered);
        replot();
    }

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {0, 0}; }

    void update(Chart next, const Style& nextStyle) {
        const Chart old = std::exchange(chart, std::move(next));
        if (std::exchange(style, nextStyle) == nextStyle && hasSameFrame(old, chart) &&
            !hasInvalidatedPaintBuffers()) {
            fill();
            layer("main")->replot();
            return;
        }
        rebuild(size(), std::ranges::equal(old.plots, chart.plots, hasSameAxes));
        replot(rpQueuedRefresh);
    }

    void rebuild(QSize size, bool keepsZoom) {
        std::vector<std::array<QCPRange, 2>> zooms;
        for (const QCPAxisRect* const rect : keepsZoom ? rects : std::vector<QCPAxisRect*>()) {
            zooms.push_back(
                {rect->axis(QCPAxis::atBottom)->range(), rect->axis(QCPAxis::atLeft)->range()});
        }
        clearPlottables();
        clearItems();
        plotLayout()->clear();
        rects.clear();
        setBackground(style.background());
        setBufferDevicePixelRatio(devicePixelRatioF());
        arrange(size);
        for (std::size_t i = 0; i < zooms.size(); ++i) {
            rects[i]->axis(QCPAxis::atBottom)->setRange(zooms[i][0]);
            rects[i]->axis(QCPAxis::atLeft)->setRange(zooms[i][1]);
        }
        fill();
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        rebuild(size(), true);
        QCustomPlot::resizeEvent(event);
    }

private:
    void fill() {
        clearPlottables();
        clearItems();
        for (std::size_t i = 0; i < rects.size(); ++i) {
            addContents(*rects[i], chart.plots[i], style);
        }
    }

    static QCPLayoutGrid* tight(QCPLayoutGrid* grid) {
        grid->setRowSpacing(0);
        grid->setColumnSpacing(0);
        return grid;
    }

    void addRow(QCPLayoutElement* element) {
        plotLayout()->addElement(plotLayout()->rowCount(), 0, element);
    }

    void addText(const QStringList& wordings, const QFont& font, QSizeF& room) {
        const FittedText text = fitText(wordings, font, room.width() - style.textSize);
        auto* const line = new QCPTextElement(this, text.text, text.font);
        line->setTextColor(style.colour(Ink::Text));
        line->setMargins({0, qRound(0.15 * style.textSize), 0, 0});
        addRow(line);
        room.rheight() -= 1.3 * style.textSize;
    }

    /// Beside the plots if they are left wide enough so, and otherwise beneath them.
    void addLegend(QCPLayoutGrid& body, QSizeF& room) {
        const std::vector<const Series*> entries = legendOf(chart);
        if (entries.empty()) {
            return;
        }
        const double em = style.textSize;
        const auto count = static_cast<double>(entries.size());
        double widest = 0;
        for (const Series* const series : entries) {
            widest = std::max(widest, widthOfText(legendTextOf(series), style.font(0.85)) + 1);
        }
        const double columns =
            std::clamp(std::floor((room.width() - em) / (widest + 2.8 * em)), 1.0, count);
        const double beneath = 1.1 * em * std::ceil(count / columns);
        const double beside = std::min(widest + 3 * em, 0.42 * room.width());
        const auto sideOfPlots = [this](QSizeF size) {
            return std::min(size.width() /
                                std::min<double>(static_cast<double>(chart.plots.size()), 2),
                            size.height());
        };
        const bool isBeside =
            beneath > 0.36 * room.height() ||
            (beside > widest + 2.9 * em &&
             sideOfPlots(room - QSizeF(beside, 0)) > sideOfPlots(room - QSizeF(0, beneath)));

        auto* const key = new QCPLegend;
        if (isBeside) {
            // An empty element takes the height that the legend leaves.
            QCPLayoutGrid* const side = tight(new QCPLayoutGrid);
            body.addElement(0, 1, side);
            side->addElement(0, 0, key);
            side->addElement(1, 0, new QCPLayoutElement(this));
            side->setRowStretchFactor(0, 1e-6);
        } else {
            body.addElement(1, 0, key);
        }
        key->setLayer("legend");
        key->setBorderPen(Qt::NoPen);
        key->setBrush(Qt::NoBrush);
        key->setMargins({qRound(em / 2), qRound(isBeside ? em / 2 : 0), 0, qRound(em / 5)});
        key->setRowSpacing(0);
        key->setColumnSpacing(qRound(em / 2));
        key->setFillOrder(QCPLayoutGrid::foColumnsFirst);
        key->setWrap(isBeside ? 1 : static_cast<int>(columns));
        key->setFont(style.font(
            isBeside ? std::clamp((room.height() - em) / count / em / 1.25, 0.5, 0.85) : 0.85));
        for (const Series* const series : entries) {
            addLegendEntry(*key, *series, (isBeside ? beside : room.width()) - 3 * em + 1, style);
        }
        isBeside ? body.setColumnStretchFactor(1, 1e-6) : body.setRowStretchFactor(1, 1e-6);
        room -= isBeside ? QSizeF(beside, 0) : QSizeF(0, beneath);
    }

    void arrange(QSizeF room) {
        tight(plotLayout());
        if (!chart.heading.isEmpty()) {
            addText(chart.heading, style.font(0.95, true), room);
        }
        QCPLayoutGrid* const body = tight(new QCPLayoutGrid);
        QCPLayoutGrid* const grid = tight(new QCPLayoutGrid);
        addRow(body);
        body->addElement(0, 0, grid);
        addLegend(*body, room);

        const int count = std::max(static_cast<int>(chart.plots.size()), 1);
        const bool keyed = !chart.plots.empty() && chart.plots.back().isColourBar;
        const int rows = keyed ? 1 : rowsOfPlots(chart, room);
        const int columns = (count - 1) / rows + 1;
        const QSizeF each(keyed ? room.width() - 4 * style.textSize : room.width() / columns,
                          room.height() / rows);
        auto* const margins = new QCPMarginGroup(this);
        margins->setParent(grid);
        for (const Plot& plot : chart.plots) {
            const int number = static_cast<int>(rects.size());
            QCPAxisRect* const rect = rects.emplace_back(new QCPAxisRect(this));
            grid->addElement(number / columns, number % columns, rect);
            rect->setMarginGroup(
                columns == 1 ? QCP::msLeft | QCP::msRight : QCP::msTop | QCP::msBottom, margins);
            for (QCPAxis* const axis : rect->axes()) {
                axis->setLayer("axes");
                axis->grid()->setLayer("grid");
            }
            setUpAxes(*rect, plot, each, style);
        }
    }
};

ChartRenderer::ChartRenderer() : canvas_(std::make_unique<Canvas>()) {}

ChartRenderer::~ChartRenderer() = default;

QWidget* ChartRenderer::widget() const {
    return canvas_.get();
}

void ChartRenderer::show(Chart chart, const Style& style) {
    canvas_->update(std::move(chart), style);
}

const Chart& ChartRenderer::chart() const {
    return canvas_->chart;
}

std::optional<ChartPlace> ChartRenderer::placeAt(QPointF position) const {
    for (Index plot = 0; plot < std::ssize(canvas_->rects); ++plot) {
        const QCPAxisRect& rect = *canvas_->rects[plot];
        if (QRectF(rect.rect()).contains(position) && !chart().plots[plot].isColourBar) {
            return ChartPlace{plot,
                              {rect.axis(QCPAxis::atBottom)->pixelToCoord(position.x()),
                               rect.axis(QCPAxis::atLeft)->pixelToCoord(position.y())}};
        }
    }
    return std::nullopt;
}

QPointF ChartRenderer::positionOf(const ChartPlace& place) const {
    const QCPAxisRect& rect = *canvas_->rects.at(place.plot);
    return {rect.axis(QCPAxis::atBottom)->coordToPixel(place.at.x()),
            rect.axis(QCPAxis::atLeft)->coordToPixel(place.at.y())};
}

void ChartRenderer::zoom(const ChartPlace& centre, double factor) {
    const Plot& plot = chart().plots.at(centre.plot);
    const auto scale = [&](QCPAxis::AxisType side, const ChartAxis& whole, double fixed) {
        QCPAxis& axis = *canvas_->rects[centre.plot]->axis(side);
        // A picture in a tile is drawn whole, so it must not grow without end.
        const double most = plot.tiles.empty() ? 1e4 : 8;
        const double zoomed = whole.logarithmic
                                  ? std::log(whole.range.high / whole.range.low) /
                                        std::log(axis.range().upper / axis.range().lower)
                                  : (whole.range.high - whole.range.low) / axis.range().size();
        axis.scaleRange(1 / std::clamp(factor, 1 / zoomed, most / zoomed), fixed);
        keepWithin(axis, whole.range);
    };
    scale(QCPAxis::atBottom, plot.x, centre.at.x());
    scale(QCPAxis::atLeft, plot.y, centre.at.y());
    canvas_->replot(QCustomPlot::rpQueuedRefresh);
}

void ChartRenderer::pan(Index plot, QPointF pixels) {
    const auto move = [&](QCPAxis::AxisType side, const ChartAxis& whole, double offset) {
        QCPAxis& axis = *canvas_->rects.at(plot)->axis(side);
        const auto pixelOf = [&](double value) { return axis.coordToPixel(value); };
        const double toLow = pixelOf(axis.range().lower) - pixelOf(whole.range.low);
        const double toHigh = pixelOf(axis.range().upper) - pixelOf(whole.range.high);
        offset = std::clamp(offset, std::min(toLow, toHigh), std::max(toLow, toHigh));
        axis.setRange(axis.pixelToCoord(pixelOf(axis.range().lower) - offset),
                      axis.pixelToCoord(pixelOf(axis.range().upper) - offset));
    };
    move(QCPAxis::atBottom, chart().plots.at(plot).x, pixels.x());
    move(QCPAxis::atLeft, chart().plots.at(plot).y, pixels.y());
    canvas_->replot(QCustomPlot::rpQueuedRefresh);
}

void ChartRenderer::fit() {
    canvas_->rebuild(canvas_->size(), false);
    canvas_->replot(QCustomPlot::rpQueuedRefresh);
}

} // namespace ballast
