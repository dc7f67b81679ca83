#pragma once

#include "core/options/options.h"

#include <utility>

// What the rows of the table of options share.

namespace ballast {

using Texts = std::vector<std::string>;

inline Texts ifChanged(const std::string& value, const std::string& usual) {
    return value == usual ? Texts() : Texts{value};
}

/// Double quotes keep a name with a comma whole.
inline Texts asItems(Texts names) {
    for (std::string& name : names) {
        name = name.find(',') == std::string::npos ? name : fmt::format("\"{}\"", name);
    }
    return names;
}

/// No items if the only one is `nothing`.
inline Texts itemsUnless(const GivenOption& given, const std::string& nothing) {
    return given.items() == Texts{nothing} ? Texts() : given.items();
}

/// The view is given up if the points move.
template <typename Field>
void changePlane(Field& field, const Field& value, Scene& scene) {
    if (std::exchange(field, value) != value) {
        scene.view.reset();
    }
}

} // namespace ballast
