#pragma once

#include "core/scene/scene.h"

// The .ballast file. docs/scenes.md gives its layout.
namespace ballast {

/// Raised when a file could not be read rightly by an earlier Ballast. `migrate` opens the earlier
/// ones.
constexpr int sceneFormat = 4;

bool looksLikeScene(std::string_view bytes);

/// A table that is among those kept `elsewhere` is written as its place there.
std::string writeScene(const Scene& scene, std::vector<SharedTable> elsewhere = {});

/// Throws InputError, naming the field, if the file is damaged or from a later Ballast.
Scene readScene(std::string_view bytes, std::vector<SharedTable> elsewhere = {});

} // namespace ballast
