#include "core/io/readers/read_table.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/readers/decode_text.h"
#include "core/io/unpacking.h"

#include <algorithm>
#include <array>

namespace ballast {
namespace {

using namespace std::string_view_literals;

struct ForeignFormat {
    std::string_view start;
    const char* name;
    const char* wayOut;
};

constexpr const char* fromMatlab = "write the table with writematrix or writetable";
constexpr const char* fromPandas = "read it with pandas, and write it with to_csv";
constexpr const char* fromR = "load it in R, and write it with write.csv";
constexpr const char* repack = "unpack it first, or pack it as gzip, zip, xz or bzip2";

constexpr std::array foreignFormats = std::to_array<ForeignFormat>(
    {{"MATLAB 5.0 MAT", "a MATLAB file", fromMatlab},
     {"MATLAB 7.3 MAT", "a MATLAB file", fromMatlab},
     {"\x93NUMPY", "a NumPy .npy file", "write the table with numpy.savetxt"},
     {"\x89HDF\r\n", "an HDF5 file", fromPandas},
     {"PAR1\x15", "a Parquet file", fromPandas},
     {"ARROW1\0\0"sv, "an Arrow or Feather file", fromPandas},
     {"\x80\x02", "a Python pickle", fromPandas},
     {"\x80\x03", "a Python pickle", fromPandas},
     {"\x80\x04\x95", "a Python pickle", fromPandas},
     {"\x80\x05\x95", "a Python pickle", fromPandas},
     {"RDX2\n", "an R data file", fromR},
     {"RDX3\n", "an R data file", fromR},
     {"X\n\0\0\0"sv, "an R data file", fromR},
     {"$FL2@", "an SPSS file", "save it as CSV"},
     {"$FL3@", "an SPSS file", "save it as CSV"},
     {"<stata_dta>", "a Stata file", "write it with export delimited"},
     {"\0\0\0\0\0\0\0\0\0\0\0\0\xc2\xea\x81\x60"sv, "a SAS file", "export it as CSV"},
     {"HEADER RECORD*******", "a SAS transport file", "export it as CSV"},
     {"SQLite format 3\0"sv, "an SQLite database", "export a table as CSV"},
     {"\xd0\xcf\x11\xe0", "an old or password-protected Excel file",
      "save it as plain .xlsx or CSV"},
     {"\x28\xb5\x2f\xfd", "a Zstandard archive", repack},
     {"7z\xbc\xaf", "a 7-Zip archive", repack},
     {"Rar!\x1a", "a RAR archive", repack}});

/// Throws InputError, with the format's name and the way to a table, if the bytes are of a binary
/// format that is known but not read.
void refuseForeignFormat(std::string_view bytes) {
    const auto* const found =
        std::ranges::find_if(foreignFormats, [bytes](const ForeignFormat& format) {
            return bytes.starts_with(format.start);
        });
    if (found != foreignFormats.end()) {
        throw InputError("this is {}; {}", found->name, found->wayOut);
    }
}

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
    bytes = unpacked(std::move(bytes), dialect.member, progress.part(0, 0.1));
    if (dialect.format ? dialect.format == FileFormat::Xlsx : looksLikeXlsx(bytes)) {
        return readXlsx(bytes, dialect, progress);
    }
    refuseForeignFormat(bytes);
    if (dialect.sheet) {
        throw InputError("this is no workbook, so it has no sheet {} (--sheet)",
                         inQuotes(*dialect.sheet));
    }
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
