#pragma once

#include "ui/figure/canvas/geometry.h"
#include "ui/figure/paint/axes.h"
#include "ui/figure/paint/direct_labels.h"

namespace ballast {

struct PanelLayout {
    Frame frame;
    QRectF title;
    QRectF footer;
    /// Panels share their axes, so only those on the outside are labelled.
    bool labelsX = true;
    bool labelsY = true;
    /// With two, the subtitle has the second.
    int titleLines = 1;
    int footerLines = 1;
    QRectF aside{};
    std::vector<DirectLabel> labels{};
};

struct LegendEntry {
    /// Its geometry is empty, and says only what kind of mark it is.
    Mark mark;
    QRectF key;
    QRectF text;
};

/// How many lines of text stand above and beneath each panel.
struct TextLines {
    int title = 1;
    int footer = 1;

    /// Makes room for one panel's text too. `widestScores` are the figure's.
    void fit(const FigurePanel& panel, const QStringList& widestScores, const Style& style,
             double panelWidth);
};

/// Where everything in a figure goes, on screen.
struct Layout {
    QSize size{};
    std::vector<PanelLayout> panels{};
    std::vector<LegendEntry> legend{};
    /// Those of the first panel. The others differ only in their place.
    Axes axes{};
    QRectF footnote{};
};

/// Fills `size` with the grid of panels that shows the view largest.
Layout layOut(const Figure& figure, const Style& style, QSize size);
/// For a figure that fills the window. They keep the places that they had `before`, if they can.
void addDirectLabels(const Figure& figure, const Style& style, const Layout& before,
                     Layout& layout);

} // namespace ballast
