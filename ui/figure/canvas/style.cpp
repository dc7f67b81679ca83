#include "ui/figure/canvas/style.h"

namespace ballast {

QColor Style::background() const {
    const QRgb night = colours == Colours::Greyscale ? 0x1f1f1f : 0x1c1f24;
    return dark ? QColor(night) : QColor(Qt::white);
}

QColor Style::colour(Ink ink) const {
    return inks.at(static_cast<std::size_t>(ink));
}

QColor Style::colour(const MarkStyle& look) const {
    return blend(background(), look.colour ? QColor(*look.colour) : colour(look.ink),
                 look.strength);
}

QColor Style::paleText(double share) const {
    return blend(colour(Ink::Text), background(), share);
}

QFont Style::font(double scale, bool bold) const {
    QFont font(fontFamily);
    // A size in points would depend on the device's resolution.
    font.setPixelSize(std::max(1, qRound(scale * textSize)));
    font.setBold(bold);
    if (!onScreen) {
        font.setHintingPreference(QFont::PreferNoHinting);
        font.setStyleStrategy(QFont::NoSubpixelAntialias);
    }
    return font;
}

} // namespace ballast
