#pragma once

#include "core/base/errors.h"

#include <optional>
#include <string>

namespace ballast {

struct DecodedText {
    /// UTF-8, with lines ending in \n.
    std::string text;
    std::string encoding;
};

/// The bytes are not Unicode, and nothing in them says what they are.
class UnknownEncoding : public InputError {
public:
    using InputError::InputError;
};

/// With no encoding named, the text is UTF-8 or has a byte order mark, or UnknownEncoding is
/// thrown. Throws InputError if there is no such encoding, or the bytes are not in it.
DecodedText decodeText(std::string bytes, const std::optional<std::string>& encoding);

} // namespace ballast
