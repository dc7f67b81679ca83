#include "core/io/readers/decode_text.h"

#include "core/base/errors.h"
#include "core/base/platform.h"
#include "core/base/text.h"

#include <QStringDecoder>

#include <algorithm>

namespace ballast {
namespace {

DecodedText decodeAs(const std::string& encoding, std::string_view bytes) {
    const std::optional<platform::Decoding> legacy = platform::decodeLegacy(encoding, bytes);
    QStringDecoder decoder(encoding.c_str());
    if (!legacy && !decoder.isValid()) {
        throw InputError(
            "there is no encoding {}; names are like utf-8, windows-1251 and shift_jis",
            inQuotes(encoding));
    }
    DecodedText decoded{legacy ? QString::fromStdU16String(legacy->text).toStdString()
                               : QString(decoder(QByteArrayView(bytes))).toStdString(),
                        encoding};
    if (legacy ? !legacy->isValid : decoder.hasError()) {
        throw InputError("the file is not valid {}; choose another encoding (--encoding)",
                         encoding);
    }
    return decoded;
}

void normaliseLineEnds(std::string& text) {
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t i = kept; i < text.size(); ++i) {
        if (text[i] != '\r' || text[i + 1] != '\n') {
            text[kept++] = text[i] == '\r' ? '\n' : text[i];
        }
    }
    text.resize(kept);
    // DOS ended a file with Ctrl-Z, and some loggers pad it with zeros.
    text.erase(text.find_last_not_of(std::string_view("\x1a\0", 2)) + 1);
}

} // namespace

DecodedText decodeText(std::string bytes, const std::optional<std::string>& encoding) {
    const std::optional<QStringConverter::Encoding> marked =
        QStringConverter::encodingForData(QByteArrayView(bytes));
    QStringDecoder unicode(marked.value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    DecodedText decoded{{}, unicode.name()};
    if (encoding) {
        decoded = decodeAs(*encoding, bytes);
    } else if (!marked && QByteArrayView(bytes).isValidUtf8()) {
        decoded.text = std::move(bytes);
    } else {
        decoded.text = QString(unicode(QByteArrayView(bytes))).toStdString();
    }
    std::string& text = decoded.text;
    normaliseLineEnds(text);
    if (text.find('\0') != std::string::npos) {
        throw InputError("this is a binary file, not a table; if it is text, name its encoding, as "
                         "in --encoding utf-16le");
    }
    if (unicode.hasError()) {
        const std::string_view sound = std::string_view(text).substr(0, text.find("\ufffd"));
        throw UnknownEncoding(
            "line {} is not {}; name the file's encoding, as in --encoding windows-1252",
            std::ranges::count(sound, '\n') + 1, decoded.encoding);
    }
    return decoded;
}

} // namespace ballast
