#include "ui/figure/page/page.h"

#include "core/base/lists.h"
#include "ui/figure/paint/legend_layout.h"

#include <span>

namespace ballast {
namespace {

/// On screen the scores come first, so that a name that is cut short takes none with it.
QString legendTextOf(const Series& series, const Style& style) {
    if (series.figures.isEmpty()) {
        return series.legend;
    }
    return style.onScreen
               ? series.figures + "  " + series.legend
               : series.legend + " (" + QString(series.figures).replace("  ", ", ") + ')';
}

ChartAxis partOfAxis(ChartAxis axis, double from, double to) {
    axis.range = {axis.numberAt(from), axis.numberAt(to)};
    return axis;
}

} // namespace

std::vector<PageCell> cellsOf(const Chart& chart) {
    std::vector<PageCell> cells;
    for (const Plot& plot : chart.plots) {
        cells.push_back({.panel = {.title = plot.title},
                         .plot = plot,
                         .colourBar = &plot == &chart.plots.back() ? chart.colourBar : std::nullopt,
                         .shape = chart.shape});
    }
    return cells;
}

Axes axesOf(const PageCell& cell, const QRectF& rect, const Style& style) {
    if (!cell.plot) {
        return axesOf(cell.plane, rect, style);
    }
    return axesOf(partOfAxis(cell.plot->x, cell.zoom.left(), cell.zoom.right()),
                  partOfAxis(cell.plot->y, cell.zoom.top(), cell.zoom.bottom()), rect, style);
}

std::vector<Mark> legendKeysOf(const Page& page, bool ofPoints) {
    std::vector<Mark> keys;
    for (const PageCell& cell : page.cells) {
        if (ofPoints) {
            addLegendKeys(cell.panel.marks, keys, page.labelsMarks);
        }
        for (const Series& series :
             cell.plot ? std::span(cell.plot->series) : std::span<const Series>()) {
            const QString text = legendTextOf(series, page.style);
            if (!series.legend.isEmpty() && !contains(keys, text, &Mark::legend)) {
                keys.push_back({text, series.look, Segments(),
                                series.filled ? Role::ChartArea : Role::ChartLine});
            }
        }
    }
    return keys;
}

} // namespace ballast
