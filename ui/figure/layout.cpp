#include "ui/figure/layout.h"

#include <QFontMetricsF>

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

/// Each kind of mark once, without its geometry: points first, then lines, front to back.
std::vector<Mark> legendMarks(const Figure& figure) {
    std::vector<Mark> marks;
    for (const FigurePanel& panel : figure.panels) {
        for (auto mark = panel.marks.rbegin(); figure.legend && mark != panel.marks.rend();
             ++mark) {
            if (!mark->legend.isEmpty() &&
                std::ranges::count(marks, mark->legend, &Mark::legend) == 0) {
                const bool points = std::holds_alternative<Points>(mark->geometry);
                marks.push_back({mark->legend, mark->look, Segments()});
                marks.back().geometry = points ? Points() : marks.back().geometry;
            }
        }
    }
    std::ranges::stable_sort(marks, {}, [](const Mark& mark) {
        const bool points = std::holds_alternative<Points>(mark.geometry);
        return std::pair(!points, points ? mark.look.ink : Ink());
    });
    return marks;
}

/// In centred rows from the top down. Returns the height.
double placeLegend(const Figure& figure, const Style& style, double width,
                   std::vector<LegendEntry>& entries) {
    const QFontMetricsF metrics(style.font(0.92));
    const double em = style.textSize;
    const double rowHeight = 1.4 * em;
    double x = 0;
    double y = 0;
    std::size_t rowStart = 0;
    const auto endRow = [&] {
        for (; rowStart < entries.size(); ++rowStart) {
            entries[rowStart].key.translate((width - x + em) / 2, 0);
            entries[rowStart].text.translate((width - x + em) / 2, 0);
        }
        x = 0;
        y += rowHeight;
    };
    for (const Mark& mark : legendMarks(figure)) {
        const double key = std::holds_alternative<Points>(mark.geometry) ? 0.9 * em : 1.7 * em;
        const double text = std::min(metrics.horizontalAdvance(mark.legend) + 1, width - 4 * em);
        if (x > 0 && x + key + text + em > width) {
            endRow();
        }
        entries.push_back({mark, {x, y, key, rowHeight}, {x + key + 0.3 * em, y, text, rowHeight}});
        x = entries.back().text.right() + em;
    }
    if (!entries.empty()) {
        endRow();
    }
    return y;
}

double widestLabel(const Ticks& ticks, const Style& style) {
    const QFontMetricsF metrics(style.font(0.92));
    double widest = 0;
    for (const QString& label : ticks) {
        widest = std::max(widest, metrics.horizontalAdvance(label));
    }
    return widest;
}

/// For the ticks, their labels and the axis' name, in lines of text.
constexpr double xAxisHeight = 3.1;

bool hasFootnote(const Figure& figure) {
    return !figure.panels.front().footer.isEmpty();
}

/// The room around and between the panels.
struct Spacing {
    double left, right, top, bottom, title, footer, gap;

    Spacing(const Figure& figure, const Style& style, double tickLabelWidth, double legendHeight) {
        const double em = style.textSize;
        const double edge = style.onScreen ? 0.7 * em : 0.2 * em;
        left = edge + (figure.yLabel.isEmpty() ? 0.6 * em : 2.1 * em + tickLabelWidth);
        right = edge + 0.6 * em;
        top = edge;
        footer = figure.panels.front().footer.isEmpty() ? 0 : 1.5 * em;

        bottom = edge + xAxisHeight * em + legendHeight + (hasFootnote(figure) ? 1.3 * em : 0);
        title = 1.7 * em;
        gap = 0.8 * em;
    }

    QSizeF panelSize(QSizeF size, Index columns, Index rows) const {
        return {std::max(8.0, std::floor((size.width() - left - right + gap) /
                                             static_cast<double>(columns) -
                                         gap)),
                std::max(8.0, std::floor((size.height() - top - bottom + gap / 2) /
                                             static_cast<double>(rows) -
                                         title - footer - gap / 2))};
    }
};

Index rowsFor(const Figure& figure, Index columns) {
    return (std::ssize(figure.panels) + columns - 1) / columns;
}

Index bestColumns(const Figure& figure, const Spacing& spacing, QSize size) {
    Index best = 1;
    double bestScore = 0;
    for (Index columns = 1; columns <= std::ssize(figure.panels); ++columns) {
        const Index rows = rowsFor(figure, columns);
        const Frame frame({{}, spacing.panelSize(size, columns, rows)}, figure.view);
        // A grid with no holes is worth a little size.
        const double score =
            frame.scale() * (rows * columns == std::ssize(figure.panels) ? 1.12 : 1);
        if (score > bestScore) {
            best = columns;
            bestScore = score;
        }
    }
    return best;
}

void placePanels(const Figure& figure, const Style& style, const Spacing& spacing, Layout& layout) {
    const Index count = std::ssize(figure.panels);
    const Index columns = bestColumns(figure, spacing, layout.size);
    const QSizeF size = spacing.panelSize(layout.size, columns, rowsFor(figure, columns));
    layout.panels.clear();
    for (Index i = 0; i < count; ++i) {
        const Index row = i / columns;
        const QPointF corner(
            std::round(spacing.left +
                       static_cast<double>(i % columns) * (size.width() + spacing.gap)),
            std::round(spacing.top + spacing.title +
                       static_cast<double>(row) *
                           (size.height() + spacing.title + spacing.footer + spacing.gap / 2)));
        const bool lowest = i + columns >= count;
        const double axis = (lowest ? xAxisHeight : 0.25) * style.textSize;
        layout.panels.push_back(
            {Frame({corner, size}, figure.view),
             {corner.x(), corner.y() - spacing.title, size.width(), spacing.title},
             {corner.x(), corner.y() + size.height() + axis, size.width(), spacing.footer},
             lowest,
             i % columns == 0});
    }
}

void placeTicks(const Figure& figure, const Style& style, Layout& layout) {
    const Frame& frame = layout.panels.front().frame;
    const ViewBox box = frame.visible();
    const double em = style.textSize;
    const double room = std::clamp(frame.rect().height() / 6, 2.4 * em, 5 * em);
    double step = roundStep(room / frame.scale());
    layout.yTicks = figure.yLabel.isEmpty() ? Ticks() : ticksBetween(box.bottom, box.top, step);
    const double width = widestLabel(ticksBetween(box.left, box.right, step), style);
    step = std::max(step, roundStep((width + em) / frame.scale()));
    // A label at the very edge would run into the next panel's.
    const double inset = std::max(0.0, width / 2 - 0.3 * em) / frame.scale();
    layout.xTicks = ticksBetween(box.left + inset, box.right - inset, step);
}

/// Enough for "−0.5" on screen, so that the panel keeps still while the labels change.
double usualLabelWidth(const Style& style) {
    return widestLabel({{0, style.onScreen ? "−0.5" : "0"}}, style);
}

} // namespace

Layout layOut(const Figure& figure, const Style& style, QSize size) {
    Layout layout{size, {}, {}, {}, {}, {}};
    if (figure.panels.empty()) {
        return layout;
    }
    const double legendHeight = placeLegend(figure, style, size.width(), layout.legend);
    double labelWidth = usualLabelWidth(style);
    for (int pass = 0; pass < 3; ++pass) {
        placePanels(figure, style, Spacing(figure, style, labelWidth, legendHeight), layout);
        placeTicks(figure, style, layout);
        if (widestLabel(layout.yTicks, style) <= labelWidth) {
            break;
        }
        labelWidth = widestLabel(layout.yTicks, style);
    }
    const double footnoteHeight = hasFootnote(figure) ? 1.3 * style.textSize : 0;
    const double legendTop =
        size.height() - legendHeight - footnoteHeight - Spacing(figure, style, 0, 0).top;
    layout.footnote = {0, legendTop + legendHeight, static_cast<double>(size.width()),
                       footnoteHeight};
    for (LegendEntry& entry : layout.legend) {
        entry.key.translate(0, legendTop);
        entry.text.translate(0, legendTop);
    }
    return layout;
}

int naturalHeight(const Figure& figure, const Style& style, int width) {
    std::vector<LegendEntry> legend;
    const Spacing spacing(figure, style, 1.3 * style.textSize,
                          placeLegend(figure, style, width, legend));
    // As many columns as leave each panel 13 letters wide, in rows as even as can be.
    const Index count = std::ssize(figure.panels);
    const Index most = std::clamp<Index>(static_cast<Index>(width / (14.5 * style.textSize)), 1, 4);
    const Index rows = rowsFor(figure, most);
    const Index columns = (count + rows - 1) / rows;
    const ViewBox& view = figure.view;
    const double shape =
        std::clamp((view.top - view.bottom) / (view.right - view.left), 0.35, 1.25);
    const double panelHeight = shape * spacing.panelSize(QSizeF(width, 0), columns, rows).width();
    return qRound(spacing.top + spacing.bottom - spacing.gap / 2 +
                  static_cast<double>(rows) *
                      (panelHeight + spacing.title + spacing.footer + spacing.gap / 2));
}

} // namespace ballast
