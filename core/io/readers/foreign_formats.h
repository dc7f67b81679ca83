#pragma once

#include <string_view>

namespace ballast {

/// Throws InputError, with the format's name and the way to a table, if the bytes are of a binary
/// format that is known but not read.
void refuseForeignFormat(std::string_view bytes);

} // namespace ballast
