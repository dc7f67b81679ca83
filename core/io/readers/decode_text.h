#pragma once

#include <optional>
#include <string>

namespace ballast {

struct DecodedText {
    /// UTF-8, with lines ending in \n.
    std::string text;
    std::string encoding;
    /// Nothing in the file shows that this is its encoding.
    bool assumed = false;
};

/// Throws InputError if there is no such encoding, or the bytes are not in it.
DecodedText decodeText(std::string bytes, const std::optional<std::string>& encoding);

} // namespace ballast
