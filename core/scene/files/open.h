#pragma once

#include "core/base/progress.h"
#include "core/io/readers/dialect.h"
#include "core/scene/scene.h"

namespace ballast {

struct Opened {
    Scene scene;
    /// It came whole, from a scene file or a figure. Otherwise only its data is the user's.
    bool isWhole = false;
    /// It may be saved back to where it came from.
    bool isSceneFile = false;
    /// Of such a file's bytes, to tell whether it has changed since.
    std::size_t hash = 0;
};

/// Opens what commands call DATA: a data file, a scene file, a figure with a scene in it, or
/// `toy:NAME`. Throws InputError, with the path in front.
Opened openData(const std::string& data, const Dialect& dialect = {},
                const Progress& progress = {});

/// A file of rows to score on, or of given rows. Throws InputError, with the path in front, unless
/// it is a table.
SharedTable openSecondTable(const std::string& path, Dialect dialect,
                            const Progress& progress = {});

/// As `openData`, for bytes that have no file, such as the clipboard's.
Opened openBytes(std::string bytes, const std::string& name, const Dialect& dialect = {},
                 const Progress& progress = {}, Permissions permissions = Permissions::all);

} // namespace ballast
