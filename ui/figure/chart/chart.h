#pragma once

#include "ui/figure/canvas/style.h"
#include "ui/figure/canvas/ticks.h"

#include <QRectF>

#include <functional>

// A picture that is not of the plane, as data in the coordinates of its own axes.
class QPainter;

namespace ballast {

struct ChartAxis {
    QString label{};
    Range range{0, 1};
    /// If there are any, they stand in for numbers.
    Ticks names{};
    bool logarithmic = false;
    /// Its ticks are whole numbers.
    bool whole = false;
    bool hasTicks = true;

    bool operator==(const ChartAxis&) const = default;
};

/// Every n-th of its names, so that none overlaps the next along an axis of that length.
Ticks spacedNames(const ChartAxis& axis, bool upright, double length, const QFont& font);

struct Series {
    /// What its values are of, under the pointer. Empty for a guide, which has none to tell.
    QString name{};
    /// Empty for no entry in the legend.
    QString legend{};
    MarkStyle look{};
    Points points{};
    bool hasLine = true;
    /// A multiple of the marker size.
    double dotSize = 0;
    /// The area that the line encloses is shaded.
    bool filled = false;
    /// Its scores, which go with its name in the legend: "AP 0.912".
    QString figures{};
    /// The `curveKey` under which an author can restyle it.
    std::string key{};
};

/// The colours that stand for a share from 0 to 1.
enum class Ramp { Viridis, Plan, Minority, Majority, Grey };

QColor colourOf(Ramp ramp, double share, const Style& style);

/// A cell of a map or of a matrix.
struct Tile {
    QRectF area;
    Ramp ramp = Ramp::Grey;
    double share = 0;
    /// The first that fits is shown.
    QStringList wordings{};
    bool bold = false;
    /// For under the pointer.
    QString description{};
    /// A picture of the plane within it.
    std::vector<Mark> marks{};
    ViewBox view{};
};

/// A tile's colour, picture and text, in that area of the device.
void paintTile(QPainter& painter, const Tile& tile, const QRectF& area, const Style& style);

/// Too many cells for tiles. They go from the origin to the upper ends of the axes.
struct HeatMap {
    Ramp ramp = Ramp::Plan;
    /// From the bottom up.
    std::vector<std::vector<double>> shares{};
};

struct Outline {
    QRectF area;
    MarkStyle look;
};

/// Where the dot of a plot is at some threshold.
struct Stop {
    QPointF at;
    double threshold = 0;
};

/// One pair of axes.
struct Plot {
    QString title{};
    ChartAxis x{};
    ChartAxis y{};
    std::vector<Series> series{};
    std::vector<Tile> tiles{};
    std::shared_ptr<const HeatMap> heat{};
    /// What the user has picked. They are not on paper.
    std::vector<Outline> outlines{};
    /// If there are any, the dot can be dragged to them.
    std::vector<Stop> track{};
    /// For under the pointer, if neither a series nor a tile tells.
    std::function<QString(QPointF)> describe{};
    bool isColourBar = false;
};

/// The key to a ramp, with ticks by share. Its label is shown on paper.
Plot colourBar(Ramp ramp, const Ticks& ticks, const QString& label);

struct Chart {
    /// What it shows, for the metadata of its file.
    QString title{};
    std::vector<Plot> plots{};
    /// On paper, unless the figure's settings say otherwise: the page's width in mm, and each
    /// plot's height over its width.
    double width = 85;
    double shape = 0.8;
    /// On paper these lines stand beneath the chart.
    QStringList footnotes{};
    /// Above all the plots: the first wording that fits. On paper, the last.
    QStringList heading{};
    /// On paper the plots go on in further rows where they would be narrower than this many ems.
    double narrowest = 13.5;
    /// How a scene's figure can ask for it.
    ChartSource source{};
};

/// A point in one of a chart's plots.
struct ChartPlace {
    Index plot = 0;
    QPointF at;
};

} // namespace ballast
