#pragma once

#include "ui/figure/paint/axes.h"

#include <functional>

// A picture that is not of the plane, as data in the coordinates of its own axes.
namespace ballast {

struct Series {
    /// Its name in the readout under the pointer. Empty for a guide line, which has no readout.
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
    /// Written above its first point.
    QString value{};
};

/// The colours that stand for a share from 0 to 1.
enum class Ramp { Viridis, Plan, Minority, Majority, Grey };

/// A cell of a map or of a matrix.
struct Tile {
    QRectF area;
    Ramp ramp = Ramp::Grey;
    double share = 0;
    /// The first that fits is shown.
    QStringList wordings{};
    bool bold = false;
    /// The readout under the pointer.
    QString description{};
    /// A picture of the plane within it.
    std::vector<Mark> marks{};
    ViewBox view{};
};

/// A map with too many cells for tiles. They go from the origin to the upper ends of the axes.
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
    /// The readout under the pointer, where neither a series nor a tile has one.
    std::function<QString(QPointF)> describe{};
};

/// The key to a ramp, with ticks by share. Its label is shown on paper.
Plot colourBar(Ramp ramp, const Ticks& ticks, const QString& label);

struct Chart {
    /// What it shows, for the metadata of its file.
    QString title{};
    std::vector<Plot> plots{};
    /// The page's width in mm, unless the figure's settings say otherwise.
    double width = 85;
    /// The height over the width that suits each plot.
    double shape = 0.8;
    /// On paper these lines stand beneath the chart.
    QStringList footnotes{};
    /// Above all the plots: the first wording that fits. On paper, the last.
    QStringList heading{};
    /// On paper the plots go on in further rows where they would be narrower than this many ems.
    double narrowest = 13.5;
    /// How a scene's figure can ask for it.
    ChartSource source{};
    /// Beside the last plot.
    std::optional<Plot> colourBar{};
    /// Why its scores may mislead. This stands beneath it where the footnotes have been replaced.
    QString caveats{};
};

/// A point in one of a chart's plots.
struct ChartPlace {
    Index plot = 0;
    QPointF at;
};

} // namespace ballast
