#pragma once

#include "core/tables/toys/toy_generators.h"

namespace ballast {

/// What `toy:NAME` can name: the generators, then the real sets.
const std::vector<Toy>& toys();

/// Throws InputError if there is no such toy.
const Toy& findToy(std::string_view id);

} // namespace ballast
