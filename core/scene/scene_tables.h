#pragma once

#include "core/scene/scene.h"

#include <functional>

// The tables within a scene: its own, and those of its lesson's steps, its answers and its figure.
namespace ballast {

void forEachData(Scene& scene, const std::function<void(DataSpec&)>& visit);

/// Each table once.
std::vector<SharedTable> tablesOf(Scene scene);
void replaceTable(Scene& scene, const SharedTable& old, const SharedTable& table);

/// The most that a file made from the scene may allow.
Permissions permissionsOf(const Scene& scene);

} // namespace ballast
