#include "ui/figure/paint/layout.h"

#include "core/base/lists.h"
#include "ui/figure/canvas/fitted_text.h"
#include "ui/figure/paint/legend_layout.h"

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

/// The room around and between the panels.
struct Spacing {
    double edge, left, right, top, bottom, title, xAxis, footer, aside, footnote, gap;
    TextLines lines;

    Spacing(const Figure& figure, const Style& style, double labelWidth, QSizeF legend,
            TextLines text)
        : lines(text) {
        const double em = style.textSize;
        const bool titled = std::ranges::any_of(
            figure.panels, [](const FigurePanel& panel) { return !panel.title.isEmpty(); });
        const bool scored = !figure.panels.front().footer.isEmpty();
        const Surround& surround = figure.surround;
        edge = surround.fills && !surround.axes ? 0 : 0.7 * em;
        title = surround.fills ? 0 : (titled ? 0.6 + 1.1 * lines.title : 0.4) * em;
        xAxis = surround.axes ? 3.1 * em : 0;
        footer = scored ? (0.5 + lines.footer) * em : 0;
        const bool annotated = std::ranges::any_of(
            figure.panels, [](const FigurePanel& panel) { return !panel.aside.isEmpty(); });
        aside = annotated ? 1.25 * em : 0;
        footnote = scored && surround.footnote ? 1.3 * em : 0;
        gap = 0.8 * em;
        right = 1.4 * edge;
        left = surround.axes && !figure.yLabel.isEmpty() ? edge + 2.1 * em + labelWidth : right;
        top = edge;
        bottom = edge + xAxis + footnote + legend.height();
    }

    /// All of a row of panels but the panels themselves.
    double betweenRows() const { return title + footer + aside + gap / 2; }

    QSizeF panelSize(QSizeF size, Index columns, Index rows) const {
        return {std::max(8.0, std::floor((size.width() - left - right + gap) /
                                             static_cast<double>(columns) -
                                         gap)),
                std::max(8.0, std::floor((size.height() - top - bottom + gap / 2) /
                                             static_cast<double>(rows) -
                                         betweenRows()))};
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
        // A grid with no holes is worth a little size, and so is one that is nearly square.
        const double score = frame.scale() * (std::abs(rows - columns) <= 1 ? 1.1 : 1) *
                             (rows * columns == std::ssize(figure.panels) ? 1.12 : 1);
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
        const double x = std::round(spacing.left + static_cast<double>(i % columns) *
                                                       (size.width() + spacing.gap));
        const double y =
            std::round(spacing.top + spacing.title +
                       static_cast<double>(row) * (size.height() + spacing.betweenRows()));
        const bool lowest = i + columns >= count;
        const double footerTop =
            y + size.height() + std::max(lowest ? spacing.xAxis : 0, 0.25 * style.textSize);
        layout.panels.push_back({Frame({{x, y}, size}, figure.view),
                                 {x, y - spacing.title, size.width(), spacing.title},
                                 {x, footerTop, size.width(), spacing.footer},
                                 lowest,
                                 i % columns == 0,
                                 spacing.lines.title,
                                 spacing.lines.footer,
                                 {x, footerTop + spacing.footer, size.width(), spacing.aside}});
    }
}

} // namespace

void TextLines::fit(const FigurePanel& panel, const QStringList& widestScores, const Style& style,
                    double panelWidth) {
    // On screen the settings are left out if they do not fit, but the verdicts never are.
    const QString needed = style.onScreen ? panel.verdicts + ", …" : panel.subtitle;
    // Text may shrink a little to fit.
    if (panel.tellsStage || (!(style.onScreen ? panel.verdicts : panel.subtitle).isEmpty() &&
                             widthOfText(panel.title + "  ", style.font(1.05, true)) +
                                     widthOfText(needed, style.font(style.onScreen ? 0.8 : 0.92)) >
                                 panelWidth)) {
        title = 2;
    }
    const auto isTooWide = [&](const QString& line) {
        return widthOfText(line, style.font(style.onScreen ? 0.7 : 0.8)) > panelWidth;
    };
    while (footer < std::min<Index>(widestScores.size(), 4) &&
           std::ranges::any_of(inLines(widestScores, footer), isTooWide)) {
        ++footer;
    }
}

Layout layOut(const Figure& figure, const Style& style, QSize size) {
    Layout layout{size};
    if (figure.panels.empty()) {
        return layout;
    }
    std::vector<Mark> keys;
    for (const FigurePanel& panel : figure.panels) {
        addLegendKeys(panel.marks, keys, figure.surround.fills);
    }
    const QSizeF allKeys =
        figure.hasLegend ? layOutLegend(keys, LegendShape::Rows, style, size.width(), layout.legend)
                         : QSizeF(0, 0);
    // Within the frame its entries can come and go, and the plot keeps still.
    const QSizeF legend = figure.surround.fills ? QSizeF(0, 0) : allKeys;
    // Enough for "−0.5", so that the panel keeps still while the labels change.
    double labelWidth = tickLabelWidth({{0, "−0.5"}}, style);
    placePanels(figure, style, Spacing(figure, style, labelWidth, legend, {}), layout);
    TextLines lines;
    for (const FigurePanel& panel : figure.panels) {
        lines.fit(panel, figure.widestScores, style, layout.panels.front().frame.rect().width());
    }
    for (int pass = 0; pass < 3; ++pass) {
        placePanels(figure, style, Spacing(figure, style, labelWidth, legend, lines), layout);
        layout.axes = axesOf(PlaneAxes{figure.view, figure.units, figure.xLabel, figure.yLabel,
                                       figure.surround.axes},
                             layout.panels.front().frame.rect(), style);
        if (tickLabelWidth(layout.axes.yTicks, style) <= labelWidth) {
            break;
        }
        labelWidth = tickLabelWidth(layout.axes.yTicks, style);
    }
    const Spacing spacing(figure, style, labelWidth, legend, lines);
    layout.footnote = {0, size.height() - spacing.edge - spacing.footnote,
                       static_cast<double>(size.width()), spacing.footnote};
    if (const QRectF& frame = layout.panels[0].frame.rect();
        figure.surround.fills && !layout.legend.empty()) {
        moveLegend(layout.legend,
                   {frame.left() + 1.5 * style.textSize - layout.legend[0].key.left(),
                    frame.bottom() - allKeys.height() - 0.3 * style.textSize});
    } else {
        moveLegend(layout.legend, {0, layout.footnote.top() - legend.height()});
    }
    return layout;
}

void addDirectLabels(const Figure& figure, const Style& style, const Layout& before,
                     Layout& layout) {
    if (!figure.surround.fills || !figure.hasLegend) {
        return;
    }
    PanelLayout& panel = layout.panels[0];
    std::vector<DirectLabel> last =
        before.panels.empty() ? std::vector<DirectLabel>() : before.panels[0].labels;
    const std::vector<DirectLabel> hidden = keptIf(last, [&](const DirectLabel& label) {
        return label.layer && figure.surround.struckOut.contains(*label.layer);
    });
    if (before.panels.empty() || before.panels[0].frame.visible() != panel.frame.visible()) {
        last.clear();
    }
    std::vector<QRectF> taken = transformed(
        layout.legend, [](const LegendEntry& entry) { return entry.key.united(entry.text); });
    std::ranges::transform(hidden, std::back_inserter(taken), &DirectLabel::box);
    // The painting tools are in that corner.
    taken.emplace_back(panel.frame.rect().topLeft(), QSizeF(5, 16) * style.textSize);
    panel.labels = placeDirectLabels(figure.panels[0].marks, panel.frame, style, last, taken);
    for (const DirectLabel& label : hidden) {
        panel.labels.emplace_back(label).struckOut = true;
    }
}

} // namespace ballast
