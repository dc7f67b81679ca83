#pragma once

#include "ui/figure/canvas/palettes.h"

#include <QFont>

namespace ballast {

/// How a figure looks on one medium. Lengths are in the units of its paint device.
struct Style {
    bool dark = false;
    Colours colours = Colours::Colour;
    Inks inks = inksOf(Palette::OkabeIto, dark, colours);
    QString fontFamily = "DejaVu Sans";
    double textSize = 12;
    double markerSize = 8;
    double lineWidth = 1;
    /// On screen, speed matters and notes are shown. A file gets exact shapes.
    bool onScreen = true;
    bool transparent = false;

    QColor background() const;
    /// Of what is chosen, in the window.
    QColor accent() const { return dark ? 0x6aa5ff : 0x1f5fd0; }
    QColor colour(Ink ink) const;
    /// Opaque, because translucent dashes make a PDF two hundred times larger.
    QColor colour(const MarkStyle& look) const;
    /// The colour of text, that share of the way to the background.
    QColor paleText(double share) const;
    QFont font(double scale = 1, bool bold = false) const;

    bool operator==(const Style&) const = default;
};

} // namespace ballast
