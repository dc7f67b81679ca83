#pragma once

#include <string>
#include <string_view>

namespace ballast {

/// For comparing names: lower case, trimmed, with each run of blanks made one space.
std::string folded(std::string_view text);

/// A name in lower case, with one space between its words: "is fraud" for isFraud or IS_FRAUD.
std::string inWords(std::string_view name);

} // namespace ballast
