#pragma once

#include "core/base/note.h"
#include "core/tables/reading.h"

namespace ballast {

/// A reason why scores on held-out rows may be higher than new data would bear out.
struct Leak {
    /// It names the columns.
    std::string finding{};
    /// It names the option that helps.
    std::string advice{};
    /// For a button: "Group by 'patient'".
    std::string remedy{};
    /// The reading after that.
    Reading mended{};

    Note note() const { return Note::warning("{}; {}", finding, advice); }
};

} // namespace ballast
