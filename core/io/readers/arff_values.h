#pragma once

#include "core/base/index.h"

#include <string>
#include <string_view>
#include <vector>

// Values as ARFF spells them. Each function throws InputError, naming `line`, on an open quote.

namespace ballast {

/// Removes and returns the first value of trimmed text: in quotes, or up to one of `ends`.
std::string takeValue(std::string_view& text, std::string_view ends, Index line);

void skipComma(std::string_view& text);

/// What ends a value in this list: a comma, or if it has none outside quotes, a blank.
std::string separatorsOf(std::string_view list);

/// The values of a list, up to its end, a closing brace or a comment.
std::vector<std::string> valuesIn(std::string_view list, std::string separators, Index line);

} // namespace ballast
