#pragma once

#include "core/scene/layer.h"

#include <cstdint>
#include <map>
#include <optional>

namespace ballast {

/// Those from Cross on are drawn in outline.
enum class Symbol {
    Circle,
    Triangle,
    Diamond,
    Box,
    Wedge,
    Pentagon,
    Star,
    LeftWedge,
    RightWedge,
    Cross,
    Ring,
    Square,
    Lozenge
};

/// The labels are what a caption calls them.
inline constexpr std::array symbolChoices{
    Named<Symbol>{Symbol::Circle, "circle", "circles"},
    Named<Symbol>{Symbol::Triangle, "triangle", "triangles"},
    Named<Symbol>{Symbol::Diamond, "diamond", "diamonds"},
    Named<Symbol>{Symbol::Box, "square", "squares"},
    Named<Symbol>{Symbol::Wedge, "triangle-down", "downward triangles"},
    Named<Symbol>{Symbol::Pentagon, "pentagon", "pentagons"},
    Named<Symbol>{Symbol::Star, "star", "stars"},
    Named<Symbol>{Symbol::LeftWedge, "triangle-left", "leftward triangles"},
    Named<Symbol>{Symbol::RightWedge, "triangle-right", "rightward triangles"},
    Named<Symbol>{Symbol::Cross, "cross", "crosses"},
    Named<Symbol>{Symbol::Ring, "ring", "rings"},
    Named<Symbol>{Symbol::Square, "open-square", "open squares"},
    Named<Symbol>{Symbol::Lozenge, "open-diamond", "open diamonds"}};

/// What an author has chosen for one layer of a figure. The rest stays as it is.
struct LayerLook {
    /// 0xRRGGBB.
    std::optional<std::uint32_t> colour{};
    std::optional<Symbol> marker{};
    std::optional<double> opacity{};
    /// In the legend. An empty one leaves the entry out.
    std::optional<std::string> name{};

    bool operator==(const LayerLook&) const = default;
};

/// By the id of a layer, or by a `classKey` or a `curveKey`.
using LayerLooks = std::map<std::string, LayerLook>;

/// "class1", for the largest of the classes that are kept apart.
std::string classKey(Index place);
/// "curve1", for the first curve of a chart.
std::string curveKey(Index place);

/// One field of a look as text, for options, files and the window alike.
struct LookField {
    const char* id;
    const char* value;
    const char* help;
    /// Throws InputError.
    void (*read)(const std::string& text, LayerLook& look);
    std::optional<std::string> (*write)(const LayerLook& look);
};

std::span<const LookField> lookFields();

/// Sets one field of one layer's look. Throws InputError.
void setLook(LayerLooks& looks, const std::string& key, const LookField& field,
             const std::string& text);

} // namespace ballast
