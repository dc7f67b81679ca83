#pragma once

#include "core/base/progress.h"
#include "core/io/permissions.h"

#include <memory>
#include <string>
#include <vector>

struct zip;

namespace ballast {

/// Reads a zip archive, whose names are in UTF-8 whatever the locale. All methods throw InputError.
class ZipArchive {
public:
    /// The bytes must outlive it.
    explicit ZipArchive(std::string_view bytes);

    std::vector<std::string> names() const;
    /// Case does not matter.
    bool contains(const std::string& name) const;
    /// Refuses a file that says, or turns out, to be larger than the limit, or whose checksum is
    /// wrong.
    std::string read(const std::string& name, const Progress& progress) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> archive_;
};

/// An archive of one file. The same file gives the same bytes. Throws OutputError.
std::string zipOf(const std::string& name, std::string_view content, Permissions permissions);

} // namespace ballast
