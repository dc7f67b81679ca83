#pragma once

#include "core/pipeline/recipe.h"
#include "core/tables/data_spec.h"

namespace ballast {

/// The recipe's name, where given rows go by that of their file, without its extension.
std::string nameOn(const DataSpec& data, const Recipe& recipe);

} // namespace ballast
