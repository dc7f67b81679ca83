#include "ui/figure/page/screen_chart.h"

#include "ui/figure/canvas/fitted_text.h"
#include "ui/figure/page/paint_page.h"
#include "ui/figure/paint/legend_layout.h"

namespace ballast {
namespace {

bool haveSameWholeAxes(const Plot& a, const Plot& b) {
    return a.title == b.title && a.x == b.x && a.y == b.y;
}

bool haveSameSeriesNames(const Plot& a, const Plot& b) {
    return std::ranges::equal(a.series, b.series, {}, &Series::legend, &Series::legend);
}

/// The height of the largest plot of the chart's own shape that a frame holds, times the share of
/// the legend's text that has room. It is 0 if the legend runs off the page.
double usableHeight(const Page& page) {
    const PageLayout layout = layOutPage(page);
    double room = 0;
    double needed = 0;
    for (const LegendEntry& entry : layout.legend) {
        if (entry.text.bottom() > page.size().height()) {
            return 0;
        }
        room += entry.text.width();
        needed += widthOfText(entry.mark.legend, legendFont(page.style));
    }
    const QRectF& frame = layout.cells[0].axes.rect;
    return (room < needed ? room / needed : 1) *
           std::min(page.cells[0].shape * frame.width(), frame.height());
}

/// Puts the legend and the plots where the plots are largest, and returns their `usableHeight`.
double arrangeForLargestPlots(Page& page) {
    std::tuple<double, LegendPlace, Index> best{-1, LegendPlace::Below, 1};
    for (const LegendPlace place : {LegendPlace::Below, LegendPlace::Right}) {
        page.legend = place;
        page.columns = bestColumns(page, 0);
        if (const double height = usableHeight(page); height > std::get<double>(best)) {
            best = {height, place, page.columns};
        }
    }
    std::tie(std::ignore, page.legend, page.columns) = best;
    return std::get<double>(best);
}

} // namespace

void ScreenChart::show(Chart chart, const Style& style, QSize size) {
    const bool keepsZoom = std::ranges::equal(chart.plots, chart_.plots, haveSameWholeAxes);
    // Arranging is slow, and the plots should not jump about while a slider changes their scores.
    const bool keepsArrangement =
        style == style_ && size == page_.size() && keepsZoom &&
        std::ranges::equal(chart.plots, chart_.plots, haveSameSeriesNames);
    chart_ = std::move(chart);
    style_ = style;

    std::vector<PageCell> cells = cellsOf(chart_);
    for (std::size_t i = 0; keepsZoom && i < cells.size(); ++i) {
        cells[i].zoom = page_.cells[i].zoom;
    }
    if (chart_.colourBar) {
        cells.back().colourBar->y.label.clear();
    }
    page_.cells = std::move(cells);
    page_.keys = legendKeysOf(page_, false);
    page_.millimetres = QSizeF(size.expandedTo({1, 1})) / unitsPerMm;
    page_.heading =
        chart_.heading.isEmpty()
            ? QString()
            : fitText(chart_.heading, style.font(1, true), size.width() - style.textSize).text;
    if (page_.cells.empty()) {
        page_.style = style;
        layout_ = {};
        return;
    }
    if (!keepsArrangement) {
        arrange();
    }
    layout_ = layOutPage(page_);
}

void ScreenChart::arrange() {
    page_.style = style_;
    // The text shrinks until each plot is at least 4 ems wide, at its own shape.
    for (const double scale : {0.92, 0.8, 0.68}) {
        page_.style.textSize = scale * style_.textSize;
        if (arrangeForLargestPlots(page_) >= 4 * page_.cells[0].shape * page_.style.textSize) {
            return;
        }
    }
    // Then the legend goes, since the readout under the pointer names the curves too.
    page_.legend = LegendPlace::None;
    page_.columns = bestColumns(page_, 0);
}

void ScreenChart::paint(QPainter& painter) const {
    paintPage(painter, page_, layout_);
}

std::optional<ChartPlace> ScreenChart::placeAt(QPointF position) const {
    for (Index plot = 0; plot < std::ssize(layout_.cells); ++plot) {
        if (const Axes& axes = layout_.cells[plot].axes; axes.rect.contains(position)) {
            return ChartPlace{plot, axes.toNumbers(position)};
        }
    }
    return std::nullopt;
}

QPointF ScreenChart::positionOf(const ChartPlace& place) const {
    return layout_.cells.at(place.plot).axes.toDevice(place.at);
}

void ScreenChart::zoom(const ChartPlace& centre, double factor) {
    const Plot& plot = chart_.plots.at(centre.plot);
    const QRectF shown = page_.cells[centre.plot].zoom;
    // A picture in a tile is drawn whole, so it must not grow without end.
    const double least = plot.tiles.empty() ? 1e-4 : 1.0 / 8;
    const double share = std::clamp(shown.width() / factor, least, 1.0);
    const QPointF fixed(plot.x.shareOf(centre.at.x()), plot.y.shareOf(centre.at.y()));
    showPart(centre.plot, fixed + (shown.topLeft() - fixed) * share / shown.width(), share);
}

void ScreenChart::pan(Index plot, QPointF pixels) {
    const QRectF shown = page_.cells.at(plot).zoom;
    const QRectF frame = layout_.cells[plot].axes.rect;
    const QPointF step(-pixels.x() / frame.width(), pixels.y() / frame.height());
    showPart(plot, shown.topLeft() + shown.width() * step, shown.width());
}

void ScreenChart::fit() {
    for (Index plot = 0; plot < std::ssize(page_.cells); ++plot) {
        showPart(plot, {}, 1);
    }
}

void ScreenChart::showPart(Index plot, QPointF corner, double share) {
    page_.cells[plot].zoom = {std::clamp(corner.x(), 0.0, 1 - share),
                              std::clamp(corner.y(), 0.0, 1 - share), share, share};
    layout_ = layOutPage(page_);
}

} // namespace ballast
