#pragma once

#include "core/readers/dialect.h"
#include "core/scene/scene.h"

namespace ballast {

/// The file that a table was read from.
struct TableSource {
    std::string path{};
    Dialect dialect{};
    std::weak_ptr<const Table> table{};
};

/// The `ballast render` line, quoted for a POSIX shell, that makes the scene's figure. None if
/// options cannot give the data: it was painted or pasted, or came in a scene file.
std::optional<std::string> renderCommand(const Scene& scene, const TableSource& source,
                                         const std::string& output);

/// The same for a scene as it is saved in a file.
std::string renderCommand(const std::string& scenePath, const std::string& output);

} // namespace ballast
