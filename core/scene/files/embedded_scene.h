#pragma once

#include "core/scene/scene.h"

#include <string>
#include <string_view>

// The scene that a figure carries in its metadata. It never has a lesson.
namespace ballast {

/// What becomes of the user's tables. It is chosen for each export, and is no part of a scene.
enum class UsersTables { LeftOut, Embedded };

struct EmbeddedScene {
    /// "ballast-scene:", the scene file in lines of base64, and a full stop. If tables were left
    /// out, the mark is "ballast-settings:". It is safe in XML, in PNG, and behind TeX's comment
    /// sign.
    std::string text;
    /// Which rows and columns of the user's it holds, if any.
    Notes warnings;
};

/// Throws InputError if tables are to be embedded, and cannot be prepared.
EmbeddedScene embedScene(Scene scene, UsersTables tables);

/// Whether the bytes are a PDF, a PNG, a GIF, an SVG or a TikZ picture.
bool looksLikeFigure(std::string_view bytes);

/// Throws InputError if the figure has no whole scene.
Scene readEmbeddedScene(std::string_view bytes);

} // namespace ballast
