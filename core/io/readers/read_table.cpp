#include "core/io/readers/read_table.h"

#include "core/io/compression.h"
#include "core/io/readers/decode_text.h"
#include "core/io/readers/foreign_formats.h"

namespace ballast {
namespace {

void refuseWhatIsNoTable(std::string_view text) {
    const std::string_view content = trimmed(text);
    if (content.empty()) {
        throw InputError("the file is empty");
    }
    if (content.starts_with("<?xml") || content.starts_with("<!") || content.starts_with("<html") ||
        content.starts_with("[{") || (content.starts_with("[\n") && content.ends_with(']'))) {
        throw InputError("this is HTML, XML or JSON, not a table; save it as CSV");
    }
}

FileFormat guessFormat(std::string_view text, const Dialect& dialect) {
    if (looksLikeArff(text)) {
        return FileFormat::Arff;
    }
    if (!dialect.separator && looksLikeLibsvm(text)) {
        return FileFormat::Libsvm;
    }
    return !dialect.header && looksLikeOrange(text) ? FileFormat::Orange : FileFormat::Csv;
}

Table readText(std::string_view text, Dialect dialect, const Progress& progress) {
    refuseWhatIsNoTable(text);
    const FileFormat format = dialect.format ? *dialect.format : guessFormat(text, dialect);
    if (format == FileFormat::Tsv) {
        dialect.separator = dialect.separator.value_or('\t');
    }
    if (format == FileFormat::Csv || format == FileFormat::Tsv) {
        return readDelimited(text, dialect, progress);
    }
    if (dialect.transpose) {
        throw InputError("only a CSV file or a workbook can be transposed, and this is {}",
                         idOf(fileFormatChoices, format));
    }
    if (format == FileFormat::Libsvm) {
        return readLibsvm(text, progress);
    }
    return format == FileFormat::Orange ? readOrange(text, progress) : readArff(text, progress);
}

Table readAnyFormat(std::string bytes, const Dialect& dialect, const Progress& progress) {
    // Twice, for a compressed file in an archive.
    for (int depth = 0; depth < 2 && isCompressed(bytes) && !looksLikeXlsx(bytes); ++depth) {
        bytes = unpacked(bytes, dialect.member, progress.part(0, 0.1));
    }
    if (dialect.format ? dialect.format == FileFormat::Xlsx : looksLikeXlsx(bytes)) {
        return readXlsx(bytes, dialect, progress);
    }
    refuseForeignFormat(bytes);
    const DecodedText decoded = decodeText(std::move(bytes), dialect.encoding);
    Table table = readText(decoded.text, dialect, progress);
    table.encoding = decoded.encoding;
    return table;
}

} // namespace

Table readTable(std::string bytes, const Dialect& dialect, const Progress& progress) {
    Table table = readAnyFormat(std::move(bytes), dialect, progress);
    table.makeNamesUnique();
    return table;
}

} // namespace ballast
