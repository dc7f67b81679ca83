#pragma once

#include "core/base/progress.h"

#include <optional>
#include <string>

namespace ballast {

/// The file within any layers of gzip, bzip2, xz, zip and tar: the only one, or the one named
/// `member`. Other bytes, and a workbook, come back as they are. Throws InputError if there are
/// several files, if `member` is none of them, or if a layer is damaged or past the limit.
std::string unpacked(std::string bytes, std::optional<std::string> member,
                     const Progress& progress = {});

/// Whether the bytes are a zip archive with the parts of an Office file. Throws InputError if it
/// is damaged.
bool looksLikeXlsx(std::string_view bytes);

} // namespace ballast
