#include "core/scene/layer_look.h"

#include "core/base/lists.h"
#include "core/base/text.h"

#include <algorithm>
#include <charconv>

namespace ballast {
namespace {

using MaybeText = std::optional<std::string>;

void readColour(const std::string& text, LayerLook& look) {
    const std::string_view digits = std::string_view(text).substr(text.starts_with('#') ? 1 : 0);
    const char* const end = digits.data() + digits.size();
    std::uint32_t colour = 0;
    if (digits.size() != 6 || std::from_chars(digits.data(), end, colour, 16).ptr != end) {
        throw InputError("a colour is #RRGGBB, as in #d55e00, not {}", inQuotes(text));
    }
    look.colour = colour;
}

void readOpacity(const std::string& text, LayerLook& look) {
    const double opacity = parseNumber(text).value_or(0);
    if (opacity <= 0 || opacity > 1) {
        throw InputError("an opacity is a number above 0 and up to 1, not {}", inQuotes(text));
    }
    look.opacity = opacity;
}

void checkLookKey(const std::string& key) {
    bool known = contains(layerChoices, key, &Named<Layer>::id);
    for (Index place = 0; place < 100; ++place) {
        known = known || key == classKey(place) || key == curveKey(place);
    }
    if (!known) {
        throw InputError("there is no layer {}; choose from {}, class1, class2, …, and curve1, "
                         "curve2, …",
                         inQuotes(key), joined(idsOf(layerChoices)));
    }
}

} // namespace

std::string classKey(Index place) {
    return fmt::format("class{}", place + 1);
}

std::string curveKey(Index place) {
    return fmt::format("curve{}", place + 1);
}

std::span<const LookField> lookFields() {
    static const std::array<LookField, 4> fields{
        {{"colour", "#RRGGBB", "A layer's colour. LAYER is as for --hide, or class1, curve1, …",
          readColour,
          [](const LayerLook& look) {
              return look.colour ? MaybeText(fmt::format("#{:06x}", *look.colour)) : std::nullopt;
          }},
         {"marker", "SHAPE", "The shape of its points, such as circle, square, star, cross or ring",
          [](const std::string& text, LayerLook& look) {
              look.marker = findById(symbolChoices, text, "marker").value;
          },
          [](const LayerLook& look) {
              return look.marker ? MaybeText(idOf(symbolChoices, *look.marker)) : std::nullopt;
          }},
         {"opacity", "SHARE", "Its opacity, up to 1", readOpacity,
          [](const LayerLook& look) {
              return look.opacity ? MaybeText(formatExact(*look.opacity)) : std::nullopt;
          }},
         {"legend-name", "TEXT", "Its name in the legend. With no text it is left out",
          [](const std::string& text, LayerLook& look) { look.name = text; },
          [](const LayerLook& look) { return look.name; }}}};
    return fields;
}

void setLook(LayerLooks& looks, const std::string& key, const LookField& field,
             const std::string& text) {
    checkLookKey(key);
    field.read(text, looks[key]);
}

} // namespace ballast
