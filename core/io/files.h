#pragma once

#include "core/base/limits.h"
#include "core/io/permissions.h"
#include "core/io/text_source.h"

#include <string>
#include <string_view>
#include <vector>

// A path is the bytes that the system knows the file by, which need not be UTF-8.
namespace ballast {

/// The path "-" is standard input. Throws InputError with the reason, but without the path, which
/// the caller puts in front.
std::string readFile(const std::string& path, Index mostBytes = limits::fileBytes);
/// One of the files that are part of the program, such as "data/wine.csv".
std::string readResource(const std::string& name);

/// What a file that is made from this one may allow: nothing to the group or to others, unless
/// they can read this one.
Permissions permissionsFrom(const std::string& path);

/// Replaces the file all at once, so that a full disk or a kill leaves the old one whole. A device,
/// a pipe or a name such as /dev/stdout is written as it stands. The name may ask for
/// compression. Throws OutputError.
void writeFile(const std::string& path, std::string_view content,
               Permissions most = Permissions::all);

/// Paths with their contents. None is replaced until all have been written out.
void writeFiles(const std::vector<std::pair<std::string, TextSource>>& files, Permissions most);

/// Throws OutputError if `writeFile` has no chance, so that no work is done for nothing.
void checkWritable(const std::string& path);

bool fileExists(const std::string& path);
bool isSameFile(const std::string& a, const std::string& b);
std::string absolutePath(const std::string& path);

/// The last part of a path, in UTF-8.
std::string fileName(const std::string& path);
/// In lower case, without the dot.
std::string fileExtension(const std::string& path);

/// With U+FFFD for each byte that is not.
std::string asUtf8(const std::string& bytes);

} // namespace ballast
