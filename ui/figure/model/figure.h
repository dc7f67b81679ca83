#pragma once

#include "core/base/note.h"
#include "core/scene/scene.h"

#include <QLineF>
#include <QPolygonF>
#include <QStringList>
#include <QTransform>

#include <set>

// A picture as plain data, in the coordinates of the plane. It knows no method and no device.
namespace ballast {

/// What a colour means. The Style says which colour that is.
enum class Ink {
    Minority,
    Majority,
    Synthetic,
    Prior,
    Text,
    Faint,
    Purple,
    Blue,
    Amber,
    Brown,
    Olive,
    Wine,
    Slate
};
constexpr std::size_t inkCount = 13;
enum class Dash { Solid, Dashed, Dotted };

struct MarkStyle {
    Ink ink = Ink::Text;
    Symbol symbol = Symbol::Circle;
    Dash dash = Dash::Solid;
    /// A multiple of the Style's marker size or line width.
    double size = 1;
    /// 1 is the full colour, 0 the background.
    double strength = 1;
    /// An area hides those beneath it, even on a transparent page.
    bool opaque = false;
    /// A solid symbol is drawn in outline.
    bool hollow = false;
    /// An author's own: a colour as 0xRRGGBB in place of the ink, and the opacity of symbols.
    std::optional<std::uint32_t> colour{};
    std::optional<double> opacity{};

    bool operator==(const MarkStyle&) const = default;
};

/// How the minority, the majority, synthetic points or prior points look.
inline MarkStyle pointLook(Ink kind, double size = 1) {
    constexpr std::array symbols{Symbol::Triangle, Symbol::Circle, Symbol::Diamond, Symbol::Cross};
    return {.ink = kind, .symbol = symbols.at(static_cast<std::size_t>(kind)), .size = size};
}

/// How such a point looks once it has been removed.
inline MarkStyle removedLook(MarkStyle look) {
    look.size = 0.85;
    look.hollow = true;
    return look;
}

/// How the points of a class that is kept apart look, by its place from the largest. No two of the
/// first ninety are alike.
inline MarkStyle classLook(std::size_t place) {
    constexpr std::array inks{Ink::Majority, Ink::Minority, Ink::Purple, Ink::Synthetic,
                              Ink::Amber,    Ink::Blue,     Ink::Brown,  Ink::Olive,
                              Ink::Wine,     Ink::Slate};
    constexpr std::array symbols{Symbol::Circle,  Symbol::Triangle,  Symbol::Box,
                                 Symbol::Diamond, Symbol::Wedge,     Symbol::Pentagon,
                                 Symbol::Star,    Symbol::LeftWedge, Symbol::RightWedge};
    return {.ink = inks.at(place % inks.size()), .symbol = symbols.at(place % symbols.size())};
}

/// The shade of the side that the classifier gives to the minority.
inline constexpr MarkStyle sideLook{.ink = Ink::Minority, .strength = 0.07};

inline constexpr MarkStyle beforeLook{.ink = Ink::Faint, .dash = Dash::Dashed, .size = 1.5};
inline constexpr MarkStyle missedLook{.ink = Ink::Minority, .symbol = Symbol::Ring, .size = 2.7};

/// How many steps the probability is shaded in.
constexpr int bandCount = 10;

/// One of those steps, from 0. The boundary lies in the step `parted`, and each side's colour
/// deepens away from it.
inline MarkStyle bandLook(int band, Ink side, int parted) {
    const int last = std::max(side == Ink::Minority ? bandCount - 1 - parted : parted, 4);
    return {.ink = side, .strength = 0.06 + 0.33 * std::abs(band - parted) / last, .opaque = true};
}

using Points = std::vector<QPointF>;
using Segments = std::vector<QLineF>;

inline QPointF centreOf(const ViewBox& box) {
    return {(box.left + box.right) / 2, (box.bottom + box.top) / 2};
}

/// The points where normal·p + offset = 0.
struct Line {
    QPointF normal;
    double offset = 0;

    double at(QPointF point) const { return QPointF::dotProduct(normal, point) + offset; }
    bool operator==(const Line&) const = default;
};

/// The points where edge.at(p) > 0.
struct HalfPlane {
    Line edge;

    bool operator==(const HalfPlane&) const = default;
};

class PlaneScores;

/// Where a model that is no hyperplane scores above a level. It is traced when it is drawn, as
/// finely as the device needs.
struct Region {
    std::shared_ptr<const PlaneScores> scores;
    double level = 0;
    /// Otherwise only its border is drawn.
    bool filled = false;
    /// From the picture's coordinates to the model's.
    QTransform toModel{};
    /// It is one of many faint lines, and is traced less finely.
    bool rough = false;

    bool operator==(const Region&) const = default;
};

struct Label {
    QPointF at;
    QString text;
    /// It names something, and so is shown even where no place is free of points.
    bool insists = false;

    bool operator==(const Label&) const = default;
};

/// In order of importance: one that would cover an earlier one is left out.
using Labels = std::vector<Label>;

/// What a mark stands for, if a caption can tell of it.
enum class Role {
    Other,
    Minority,
    Majority,
    Class,
    Synthetic,
    SyntheticOfClass,
    Removed,
    Cleaned,
    Links,
    Votes,
    Covers,
    Shapes,
    RoundWeights,
    Centres,
    Prior,
    Pulled,
    Pushed,
    Ellipse,
    Transport,
    Parents,
    Boundary,
    Margin,
    BoundaryBefore,
    Bands,
    Best,
    Density,
    OtherSamples,
    Unseen,
    Missed,
    FalseAlarms,
    Regions,
    Misdrawn,
    Loadings,
    Means,
    HeldOut,
    StillMissed,
    Shares,
    Unpulled,
    /// Points that are drawn only where they lie outside the view, as pointers at its edge.
    Outliers,
    StackCounts,
    /// In the legend, a chart's line and a chart's filled shape.
    ChartLine,
    ChartArea
};

using Geometry = std::variant<Points, Segments, Line, HalfPlane, Labels, QPolygonF, Region>;

struct Mark {
    /// Empty for no entry in the legend.
    QString legend;
    MarkStyle look;
    Geometry geometry;
    Role role = Role::Other;
    /// It steps back behind a point that is being explained. Its key in the legend does not.
    bool faded = false;
    std::optional<Layer> layer{};
    /// Its name where labels stand on the plot. Empty leaves it to the legend.
    QString tag{};

    bool operator==(const Mark&) const = default;
};

struct FigurePanel {
    QString title{};
    QString subtitle{};
    /// From back to front.
    std::vector<Mark> marks{};
    /// What the method has to say. The window shows it in a badge by the title; a file does not.
    Notes notes{};
    /// The line beneath the panel, in several wordings. The first that fits is used.
    QStringList footer{};
    bool highlighted = false;
    /// The start of the subtitle, about the threshold. The panel would mislead without it, so it
    /// gets a line of its own if need be.
    QString verdicts{};
    /// The footer's scores one by one, for when it needs several lines.
    QStringList scores{};
    /// A line beneath that, in several wordings, on what the picture leaves out.
    QStringList aside{};
    /// The subtitle, with automatic values named, for a tooltip.
    QString fullSubtitle{};
    /// The subtitle is a sentence, and has a line of its own.
    bool tellsStage = false;

    bool operator==(const FigurePanel&) const = default;
};

/// The number on an axis is offset + unit · coordinate.
struct AxisUnits {
    double offset = 0;
    double unit = 1;

    bool operator==(const AxisUnits&) const = default;
};

/// The slider that an animation moves.
struct SliderPicture {
    QString name;
    QString low;
    QString high;
    QString value;
    double share = 0;
};

/// What the window draws around the panels.
struct Surround {
    bool axes = true;
    bool footnote = true;
    /// The one panel has no title, and labels in place of a legend.
    bool fills = false;
    /// The marks whose labels stay, struck out, after a click has hidden them.
    std::set<Layer> struckOut{};
};

struct Figure {
    std::vector<FigurePanel> panels{};
    QString xLabel{};
    /// Empty if the vertical position means nothing.
    QString yLabel{};
    ViewBox view{};
    bool hasLegend = true;
    /// Says what the panels' footers are.
    QString footnote{};
    /// As wide as any panel's `scores` will be, so that the panels keep still as those arrive.
    QStringList widestScores{};
    std::array<AxisUnits, 2> units{};
    Surround surround{};
    /// In an animation.
    std::optional<SliderPicture> slider{};
    int extraMilliseconds = 0;
};

} // namespace ballast
