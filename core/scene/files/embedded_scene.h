#pragma once

#include "core/scene/scene.h"

// The scene that a figure carries in its metadata.
namespace ballast {

/// Whether the data is a toy or was painted, and so is nobody's secret.
bool isMadeHere(const DataSpec& data);

/// "ballast-scene:", the scene file in lines of base64, and a full stop. If the data is the user's
/// and they have not asked to embed it, the mark is "ballast-settings:" and the data is left out.
/// The text is safe in XML, in PNG, and behind TeX's comment sign.
std::string embedScene(const Scene& scene);

/// Whether the bytes are a PDF, a PNG, an SVG or a TikZ picture.
bool looksLikeFigure(std::string_view bytes);

/// Throws InputError if the figure has no whole scene.
Scene readEmbeddedScene(std::string_view bytes);

} // namespace ballast
