#pragma once

#include "core/base/progress.h"
#include "core/io/text_source.h"

#include <optional>
#include <string>
#include <string_view>

namespace ballast {

/// Whether the bytes start as gzip, bzip2, xz or zip do.
bool isCompressed(std::string_view bytes);

/// The one file within, or the one named `member`. Throws InputError if there are several, if the
/// archive is damaged, or if it unpacks to more than the limit on a file.
std::string unpacked(std::string_view bytes, const std::optional<std::string>& member,
                     const Progress& progress = {});

/// The content as a file of this name holds it, if that ends in .gz, .bz2, .xz or .zip. Otherwise
/// none.
std::optional<std::string> compressedFor(const std::string& name, const TextSource& source);

} // namespace ballast
