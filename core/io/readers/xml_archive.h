#pragma once

#include "core/base/progress.h"

#include <QXmlStreamReader>

#include <memory>

struct zip;

namespace ballast {

/// A zip archive of XML parts, unpacked as it is parsed. All methods throw InputError.
class XmlArchive {
public:
    /// The bytes must outlive the archive.
    explicit XmlArchive(std::string_view bytes);

    bool contains(const std::string& part) const;

    /// Calls `onToken` at each start and end of an element of the part. A part is refused if it
    /// says, or turns out, to unpack to more than the limit on a file's size.
    void parse(const std::string& part, const std::function<void(QXmlStreamReader&)>& onToken,
               const Progress& progress) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> archive_;
};

} // namespace ballast
