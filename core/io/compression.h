#pragma once

#include "core/io/permissions.h"
#include "core/io/text_source.h"

#include <optional>
#include <string>

namespace ballast {

/// The content as a file of this name holds it, if that ends in .zip, .tar, .gz, .bz2 or .xz, or in
/// .tar and one of the last three. Otherwise none. The permissions are for the file within.
std::optional<std::string> compressedFor(const std::string& name, const TextSource& source,
                                         Permissions most = Permissions::all);

} // namespace ballast
