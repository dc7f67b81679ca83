#pragma once

#include "core/scene/setup.h"

// What an author points at in a figure. Places are in the numbers on the axes.
namespace ballast {

/// Some text, with an arrow to a place.
struct Annotation {
    Spot at{};
    /// Unset for wherever the text covers least.
    std::optional<Spot> textAt{};
    /// From 0, among the panels of points or else among the chart's plots.
    Index panel = 0;
    bool onChart = false;
    std::string text{};

    bool operator==(const Annotation&) const = default;
};

/// A part of the plane, magnified in a corner of each panel.
struct Inset {
    ViewBox part{};
    /// Of the magnified picture, as shares of the panel from its bottom left. Unset for the
    /// emptiest corner.
    std::optional<Spot> centre{};
    /// Its width or its height as a share of the panel's, whichever is more.
    double size = 0.42;

    bool operator==(const Inset&) const = default;
};

/// Reads X,Y[,TEXT_X,TEXT_Y][@PANEL|@chartPLOT]:TEXT. Throws InputError.
Annotation parseAnnotation(const std::string& text);
std::string formatAnnotation(const Annotation& note);

/// Reads LEFT,RIGHT,BOTTOM,TOP[@X,Y[,SIZE]]. Throws InputError.
Inset parseInset(const std::string& text);
std::string formatInset(const Inset& inset);

/// Reads synthetic:NUMBER[@PANEL] or real:NUMBER[@PANEL], counted from 1. Throws InputError.
PanelPoint parsePanelPoint(const std::string& text);
std::string formatPanelPoint(const PanelPoint& point);

/// Reads X,Y. Throws InputError.
Spot parseSpot(const std::string& text);
std::string formatSpot(const Spot& spot);

/// Reads LEFT,RIGHT,BOTTOM,TOP. None unless that is a box with some width and height.
std::optional<ViewBox> parseBox(std::string_view text);
std::string formatBox(const ViewBox& box);

} // namespace ballast
