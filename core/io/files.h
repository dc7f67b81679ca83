#pragma once

#include "core/base/limits.h"
#include "core/io/text_source.h"

#include <string>
#include <string_view>
#include <vector>

namespace ballast {

/// The path "-" is standard input. Throws InputError with the reason, but without the path, which
/// the caller puts in front.
std::string readFile(const std::string& path, Index mostBytes = limits::fileBytes);

/// Replaces the file all at once, so that a full disk or a kill leaves the old one whole.
/// A device or a pipe is written directly. A name that ends in .gz, .bz2, .xz or .zip gets
/// compressed content. Throws OutputError.
void writeFile(const std::string& path, std::string_view content);

/// Paths with their contents. None is replaced until all have been written out.
void writeFiles(const std::vector<std::pair<std::string, TextSource>>& files);

/// Throws OutputError if `writeFile` has no chance, so that no work is done for nothing.
void checkWritable(const std::string& path);

bool isSameFile(const std::string& a, const std::string& b);

/// The last part of a path.
std::string fileName(const std::string& path);

/// In lower case, without the dot.
std::string fileExtension(const std::string& path);

} // namespace ballast
