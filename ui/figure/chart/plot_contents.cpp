#include "ui/figure/chart/plot_contents.h"

#include "ui/figure/canvas/fitted_text.h"
#include "ui/figure/canvas/paint_text.h"
#include "ui/figure/paint/paint_marks.h"

#include <qcustomplot.h>

namespace ballast {
namespace {

int ems(double count, const Style& style) {
    return qRound(count * style.textSize);
}

QSharedPointer<QCPAxisTicker> tickerFor(const ChartAxis& spec, bool upright, double length,
                                        const Style& style) {
    if (!spec.names.isEmpty() || !spec.hasTicks) {
        const auto named = QSharedPointer<QCPAxisTickerText>::create();
        named->setTicks(spacedNames(spec, upright, length, style.font(0.85)));
        return named;
    }
    auto ticker = QSharedPointer<QCPAxisTicker>::create();
    if (spec.logarithmic) {
        ticker = QSharedPointer<QCPAxisTickerLog>::create();
    } else if (spec.whole) {
        const auto whole = QSharedPointer<QCPAxisTickerFixed>::create();
        whole->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
        ticker = whole;
    }
    ticker->setTickCount(std::clamp(qRound(length / style.textSize / (upright ? 2.5 : 4)), 2, 5));
    return ticker;
}

void setUpAxis(QCPAxis& axis, const ChartAxis& spec, double length, const Style& style) {
    const bool numbered = spec.names.isEmpty() && spec.hasTicks;
    const QPen faint = penFor({.ink = Ink::Faint}, style);
    axis.setVisible(true);
    axis.setScaleType(spec.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setRange(spec.range.low, spec.range.high);
    axis.setTicker(tickerFor(spec, axis.orientation() == Qt::Vertical, length, style));
    axis.setNumberFormat("g");
    axis.setNumberPrecision(8);
    axis.setSubTicks(false);
    axis.setBasePen(numbered ? faint : Qt::NoPen);
    axis.setTickPen(numbered ? faint : Qt::NoPen);
    axis.setTickLength(0, numbered ? ems(0.25, style) : 0);
    axis.setTickLabelFont(style.font(0.85));
    axis.setTickLabelColor(style.paleText(0.2));
    axis.setTickLabelPadding(ems(0.25, style));
    axis.setTickLabels(spec.hasTicks);
    const FittedText name =
        fitText({spec.label, spec.label.section(',', 0, 0)}, style.font(0.95), length);
    axis.setLabel(name.text);
    axis.setLabelFont(name.font);
    axis.setLabelColor(style.colour(Ink::Text));
    axis.setLabelPadding(ems(0.15, style));
    axis.setPadding(ems(0.2, style));
    axis.setAntialiased(false);
    axis.grid()->setVisible(numbered);
    axis.grid()->setPen(penFor({.ink = Ink::Faint, .strength = 0.2}, style));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

template <typename Item>
Item* placed(Item* item, QCPAxisRect& rect, const QRectF& area) {
    item->setClipAxisRect(&rect);
    for (QCPItemPosition* const position : item->positions()) {
        position->setAxisRect(&rect);
        position->setAxes(rect.axis(QCPAxis::atBottom), rect.axis(QCPAxis::atLeft));
        position->setType(QCPItemPosition::ptPlotCoords);
    }
    item->topLeft->setCoords(area.bottomLeft());
    item->bottomRight->setCoords(area.topRight());
    return item;
}

/// What is in a tile depends on its size on the device, which zooming changes.
class TileItem : public QCPItemRect {
public:
    TileItem(QCustomPlot* plot, const Tile& tile, const Style& style)
        : QCPItemRect(plot), tile_(tile), style_(style) {}

protected:
    void draw(QCPPainter* painter) override {
        const QRectF area =
            QRectF(topLeft->pixelPosition(), bottomRight->pixelPosition()).normalized();
        if (area.intersects(clipRect())) {
            paintTile(*painter, tile_, area, style_);
        }
    }

private:
    Tile tile_;
    Style style_;
};

/// It draws its own key and text, so that they are those of a figure's legend.
class SeriesEntry : public QCPAbstractLegendItem {
public:
    SeriesEntry(QCPLegend& legend, const Series& series, double width, const Style& style)
        : QCPAbstractLegendItem(&legend), look_(series.look), style_(style),
          text_(elided(legendTextOf(&series), legend.font(), width)) {
        setMargins({});
    }

    QSize minimumOuterSizeHint() const override {
        const QFontMetricsF metrics(font());
        return {qCeil(metrics.horizontalAdvance(text_)) + ems(2.3, style_),
                qCeil(metrics.height())};
    }
    QSize maximumOuterSizeHint() const override {
        return {QWIDGETSIZE_MAX, minimumOuterSizeHint().height()};
    }

protected:
    // The tails of letters reach past the line.
    QRect clipRect() const override { return parentPlot()->viewport(); }

    void draw(QCPPainter* painter) override {
        paintKey(*painter, {{}, look_, Segments()},
                 QRectF(rect().topLeft(), QSizeF(1.7 * style_.textSize, rect().height())), style_);
        painter->setFont(font());
        painter->setPen(style_.colour(Ink::Text));
        paintLine(*painter, text_, rect().adjusted(ems(2, style_), 0, 0, 0));
    }

private:
    MarkStyle look_;
    Style style_;
    QString text_;
};

void addSeries(QCPAxisRect& rect, const Series& series, const Style& style) {
    auto* const curve = new QCPCurve(rect.axis(QCPAxis::atBottom), rect.axis(QCPAxis::atLeft));
    QVector<QCPCurveData> data;
    for (const QPointF point : series.points) {
        data.append({static_cast<double>(data.size()), point.x(), point.y()});
    }
    curve->data()->set(data, true);
    QPen pen = penFor(series.look, style);
    pen.setJoinStyle(Qt::BevelJoin);
    curve->setPen(pen);
    curve->setLineStyle(series.hasLine ? QCPCurve::lsLine : QCPCurve::lsNone);
    if (series.filled) {
        QColor shade = style.colour(series.look);
        shade.setAlphaF(0.3F);
        curve->setBrush(shade);
    }
    if (series.dotSize > 0) {
        curve->setScatterStyle({QCPScatterStyle::ssCircle,
                                QPen(style.background(), style.lineWidth),
                                style.colour(series.look), series.dotSize * style.markerSize});
    }
}

void addColourMap(QCPAxisRect& rect, const Plot& plot, const Style& style) {
    const std::vector<std::vector<double>>& shares = plot.heat->shares;
    // QCustomPlot places cells by their centres, and so needs two each way.
    const int rows = std::max(static_cast<int>(shares.size()), 2);
    const int columns = std::max(static_cast<int>(shares[0].size()), 2);
    const auto centres = [](Range range, int count) {
        const double half = range.high / count / 2;
        return QCPRange(half, range.high - half);
    };
    auto* const map = new QCPColorMap(rect.axis(QCPAxis::atBottom), rect.axis(QCPAxis::atLeft));
    map->data()->setSize(columns, rows);
    map->data()->setRange(centres(plot.x.range, columns), centres(plot.y.range, rows));
    for (int row = 0; row < rows; ++row) {
        const std::vector<double>& line = shares[row % shares.size()];
        for (int column = 0; column < columns; ++column) {
            map->data()->setCell(column, row, line[column % line.size()]);
        }
    }
    QCPColorGradient gradient;
    for (int stop = 0; stop <= 20; ++stop) {
        gradient.setColorStopAt(stop / 20.0, colourOf(plot.heat->ramp, stop / 20.0, style));
    }
    map->setGradient(gradient);
    map->setDataRange({0, 1});
    map->setInterpolate(false);
}

} // namespace

QString legendTextOf(const Series* series) {
    return (series->figures + "  " + series->legend).trimmed();
}

void setUpAxes(QCPAxisRect& rect, const Plot& plot, QSizeF size, const Style& style) {
    setUpAxis(*rect.axis(QCPAxis::atBottom), plot.x, size.width() - 4 * style.textSize, style);
    setUpAxis(*rect.axis(QCPAxis::atLeft), plot.y, size.height() - 3 * style.textSize, style);
    rect.setMinimumMargins({0, ems(0.6, style), ems(plot.x.names.isEmpty() ? 0.9 : 0.3, style), 0});
    rect.setMinimumSize(1, 1);
    if (plot.isColourBar) {
        setUpAxis(*rect.axis(QCPAxis::atRight), plot.y, size.height(), style);
        rect.axis(QCPAxis::atRight)->setLabel({});
        rect.axis(QCPAxis::atLeft)->setVisible(false);
        rect.setMaximumSize(ems(0.7, style), QWIDGETSIZE_MAX);
        rect.setMinimumSize(ems(0.7, style), 1);
    }
    if (!plot.title.isEmpty()) {
        QCPAxis& top = *rect.axis(QCPAxis::atTop);
        setUpAxis(top, {.hasTicks = false}, size.width(), style);
        const FittedText title =
            fitText({plot.title}, style.font(0.92, true), size.width() - 3 * style.textSize);
        top.setLabel(title.text);
        top.setLabelFont(title.font);
    }
}

void addContents(QCPAxisRect& rect, const Plot& plot, const Style& style) {
    if (plot.heat) {
        addColourMap(rect, plot, style);
    }
    for (const Tile& tile : plot.tiles) {
        placed(new TileItem(rect.parentPlot(), tile, style), rect, tile.area);
    }
    for (const Series& series : plot.series) {
        addSeries(rect, series, style);
    }
    for (const Outline& outline : plot.outlines) {
        // A rim of the background sets a heavy outline off from any colour.
        if (outline.look.size > 2) {
            placed(new QCPItemRect(rect.parentPlot()), rect, outline.area)
                ->setPen(QPen(style.background(), (outline.look.size + 2) * style.lineWidth));
        }
        placed(new QCPItemRect(rect.parentPlot()), rect, outline.area)
            ->setPen(penFor(outline.look, style));
    }
}

void addLegendEntry(QCPLegend& legend, const Series& series, double width, const Style& style) {
    legend.addItem(new SeriesEntry(legend, series, width, style));
}

} // namespace ballast
