#pragma once

#include "ui/figure/chart/chart.h"
#include "ui/figure/paint/direct_labels.h"

#include <QSize>

// A figure as a scene's settings put it on paper, or a chart as the window shows it: plain data,
// which any thread can draw.
namespace ballast {

/// Fonts are sized in whole units, so on paper a unit must be much finer than a point. On screen it
/// is a pixel.
constexpr int unitsPerInch = 720;
constexpr double unitsPerPoint = unitsPerInch / 72.0;
constexpr double unitsPerMm = unitsPerInch / 25.4;

struct PageNote {
    /// Its place among the scene's notes.
    Index number = 0;
    QString text;
    /// In the numbers on the axes.
    QPointF at;
    std::optional<QPointF> textAt;
};

/// One frame: a panel of points, or one plot of a chart.
struct PageCell {
    /// For a plot, only its words.
    FigurePanel panel{};
    PlaneAxes plane{};
    std::optional<Plot> plot{};
    std::optional<Plot> colourBar{};
    /// The height over the width that suits it.
    double shape = 1;
    std::vector<PageNote> notes{};
    /// The inset's edges are numbers of the scene's own data.
    bool takesInset = false;
    std::optional<Inset> inset{};
    /// The part of a plot that is shown, in shares of its ranges from their low ends.
    QRectF zoom{0, 0, 1, 1};
    /// In an animation: where the model page has its labels.
    std::vector<DirectLabel> usualLabels{};
};

/// Something on a page that an author can restyle: a layer, a class or a curve.
struct StyledPart {
    /// For `LayerLooks`.
    std::string key;
    /// The mark that stands for it, with no geometry but its kind. It keeps Ballast's own name.
    Mark sample;
};

struct Page {
    /// Row by row, with the points before the chart.
    std::vector<PageCell> cells{};
    Index columns = 1;
    bool lettered = false;
    QString heading{};
    QStringList rowHeadings{};
    QStringList columnHeadings{};
    QStringList widestScores{};
    std::vector<Mark> keys{};
    /// Never automatic, nor labels: the marks that get none have a legend below.
    LegendPlace legend = LegendPlace::Below;
    bool labelsMarks = false;
    QString footnote{};
    std::optional<SliderPicture> slider{};
    std::vector<StyledPart> parts{};

    Style style{};
    QSizeF millimetres{};
    double dpi = 0;

    /// What it shows, for the metadata of its file.
    QString summary{};
    /// Where the author's settings could not be followed.
    QStringList warnings{};
    /// The commands in its mathematics that only TeX can set.
    QStringList unknownCommands{};

    QSize size() const { return (millimetres * unitsPerMm).toSize(); }
};

/// One for each of the chart's plots.
std::vector<PageCell> cellsOf(const Chart& chart);

Axes axesOf(const PageCell& cell, const QRectF& rect, const Style& style);

/// The legend's entries: each named series once, and if `ofPoints` each kind of mark.
std::vector<Mark> legendKeysOf(const Page& page, bool ofPoints);

/// "(a)", and after "(z)", "(aa)".
inline QString letterOf(Index cell) {
    return '(' + QString(cell / 26 + 1, QChar('a' + static_cast<int>(cell % 26))) + ')';
}

} // namespace ballast
