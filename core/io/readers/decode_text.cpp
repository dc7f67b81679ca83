#include "core/io/readers/decode_text.h"

#include "core/base/errors.h"
#include "core/base/platform.h"
#include "core/base/text.h"

#include <QStringDecoder>

namespace ballast {
namespace {

std::optional<QStringConverter::Encoding> wideEncoding(std::string_view bytes) {
    if (const auto marked = QStringConverter::encodingForData(QByteArrayView(bytes))) {
        return *marked == QStringConverter::Utf8 ? std::nullopt : marked;
    }
    // Without a byte order mark, UTF-16 shows in the zero half of each Latin character.
    if (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) &&
        (bytes[0] == 0) == (bytes[2] == 0) && (bytes[1] == 0) == (bytes[3] == 0)) {
        return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return std::nullopt;
}

std::string decodedBy(QStringDecoder& decoder, std::string_view bytes) {
    return QString(decoder(QByteArrayView(bytes))).toStdString();
}

DecodedText decodeAs(const std::string& encoding, std::string_view bytes) {
    const std::optional<platform::Decoding> legacy = platform::decodeLegacy(encoding, bytes);
    QStringDecoder decoder(encoding.c_str());
    if (!legacy && !decoder.isValid()) {
        throw InputError(
            "there is no encoding {}; names are like utf-8, windows-1251 and shift_jis",
            inQuotes(encoding));
    }
    DecodedText decoded{legacy ? QString::fromStdU16String(legacy->text).toStdString()
                               : decodedBy(decoder, bytes),
                        encoding};
    if (legacy ? !legacy->isValid : decoder.hasError()) {
        throw InputError("the file is not valid {}; choose another encoding (--encoding)",
                         encoding);
    }
    return decoded;
}

DecodedText decodeUnnamed(std::string bytes) {
    if (const std::optional<QStringConverter::Encoding> wide = wideEncoding(bytes)) {
        QStringDecoder decoder(*wide);
        return {decodedBy(decoder, bytes), decoder.name()};
    }
    if (bytes.starts_with("\ufeff")) {
        bytes.erase(0, 3);
    }
    if (QByteArrayView(bytes).isValidUtf8()) {
        return {std::move(bytes), "UTF-8"};
    }
    DecodedText decoded = decodeAs("windows-1252", bytes);
    decoded.assumed = true;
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
    DecodedText decoded = encoding ? decodeAs(*encoding, bytes) : decodeUnnamed(std::move(bytes));
    normaliseLineEnds(decoded.text);
    return decoded;
}

} // namespace ballast
