#pragma once

#include "core/scene/scene.h"

// The .ballast file. docs/scenes.md gives its layout.
namespace ballast {

/// Raised when a file could not be read rightly by an earlier Ballast. `migrate` opens the earlier
/// ones.
constexpr int sceneFormat = 4;

bool looksLikeScene(std::string_view bytes);

std::string writeScene(const Scene& scene);

/// Throws InputError, naming the field, if the file is damaged or from a later Ballast.
Scene readScene(std::string_view bytes);

} // namespace ballast
