#pragma once

#include "core/base/note.h"
#include "core/tables/reading.h"

#include <string>

namespace ballast {

/// A reason why scores on held-out rows may be higher than new data would bear out. Once it has
/// been closed, the same fields tell what was done and how to undo it.
struct Leak {
    /// It names the columns.
    std::string finding{};
    /// It names the option that helps.
    std::string advice{};
    /// For a button: "Group by 'patient'".
    std::string remedy{};
    /// The reading after that.
    Reading mended{};
    /// For the caption of a table, of one that has been closed: "without 'ward'".
    std::string brief{};

    Note note() const { return Note::warning("{}; {}", finding, advice); }
};

} // namespace ballast
