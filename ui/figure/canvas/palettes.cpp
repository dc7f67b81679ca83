#include "ui/figure/canvas/palettes.h"

namespace ballast {

Inks inksOf(Palette palette, bool onDark, Colours colours) {
    if (colours == Colours::Greyscale) {
        Inks greys{0x000000, 0xc8c8c8, 0x787878, 0x8c8c8c, 0x000000, 0x8c8c8c, 0x404040,
                   0x707070, 0x989898, 0x303030, 0xa8a8a8, 0x202020, 0x585858};
        std::ranges::for_each(greys, [onDark](QRgb& grey) { grey ^= onDark ? 0xffffff : 0; });
        return greys;
    }
    // After Okabe and Ito.
    constexpr Inks light{0xd55e00, 0x56b4e9, 0x009e73, 0x7d838c, 0x20242a, 0x868d96, 0xb8508f,
                         0x0072b2, 0xe69f00, 0x7a4a21, 0x8a9a1b, 0x882255, 0x44506b};
    constexpr Inks dark{0xff7f2a, 0x4a9fd4, 0x1fc795, 0x9aa1ab, 0xe8eaed, 0x868d96, 0xe890c2,
                        0x9ed0ff, 0xf0e442, 0xc49a6c, 0xb5c94a, 0xe0608f, 0xa9a4e8};
    // The other palettes, in their order, replace the six inks that are used most.
    constexpr std::array replaced{Ink::Minority, Ink::Majority, Ink::Synthetic,
                                  Ink::Purple,   Ink::Blue,     Ink::Amber};
    constexpr std::array<std::array<QRgb, 6>, 4> others{
        {{0xaa3377, 0x66ccee, 0x228833, 0xee6677, 0x4477aa, 0xccbb44},
         {0xcc3311, 0x33bbee, 0x009988, 0xee3377, 0x0077bb, 0xee7733},
         {0x004488, 0xddaa33, 0xbb5566, 0x994455, 0x6699cc, 0x997700},
         {0xdc267f, 0x648fff, 0xffb000, 0x785ef0, 0x002d9c, 0xfe6100}}};
    Inks inks = onDark ? dark : light;
    for (std::size_t i = 0; palette != Palette::OkabeIto && i < replaced.size(); ++i) {
        QColor colour(others.at(static_cast<std::size_t>(palette) - 1).at(i));
        if (onDark && qGray(colour.rgb()) < 110) {
            colour = blend(colour, Qt::white,
                           (110.0 - qGray(colour.rgb())) / (255 - qGray(colour.rgb())));
        }
        inks.at(static_cast<std::size_t>(replaced.at(i))) = colour.rgb() & 0xffffff;
    }
    return inks;
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(a + share * (b - a)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

std::string nameOfColour(const QColor& colour) {
    if (colour.hsvSaturation() * colour.value() < 255 * 30) {
        return colour.value() < 70 ? "black" : (colour.value() > 220 ? "white" : "grey");
    }
    // Each up to that hue.
    const std::map<int, std::string> names{{15, "red"},     {35, "orange"}, {50, "amber"},
                                           {68, "yellow"},  {180, "green"}, {255, "blue"},
                                           {335, "purple"}, {360, "red"}};
    const std::string& name = names.lower_bound(colour.hue())->second;
    return colour.hue() > 15 && colour.hue() <= 50 && colour.value() < 160 ? "brown" : name;
}

} // namespace ballast
