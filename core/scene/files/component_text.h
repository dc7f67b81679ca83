#pragma once

#include "core/base/component.h"

namespace ballast {

// Components as they are typed: "ID" or "ID:KEY=VALUE,KEY=VALUE". Each throws InputError.

struct Assignment {
    std::string key;
    std::string value;
};

Assignment parseAssignment(std::string_view text);

struct TypedComponent {
    std::string id;
    std::vector<Assignment> assignments;
};

TypedComponent parseComponent(std::string_view text);

/// "smote:k=3+tomek". A + starts a step only before a letter, so that 1e+5 stays a number.
std::vector<TypedComponent> parseChain(std::string_view text);

/// Reads "paper" or "moons:noise=2,minority=30".
Component parseToy(std::string_view text);

} // namespace ballast
