#pragma once

#include "core/base/registry.h"

#include <array>
#include <optional>

namespace ballast {

/// A space stands for any run of blanks.
inline constexpr std::array separatorChoices{
    Named<char>{'\t', "tab", "Tab"}, Named<char>{';', "semicolon", "Semicolon"},
    Named<char>{',', "comma", "Comma"}, Named<char>{'|', "bar", "Bar"},
    Named<char>{' ', "space", "Spaces"}};
inline constexpr std::array decimalChoices{Named<char>{'.', "point", "Point"},
                                           Named<char>{',', "comma", "Comma"}};
inline constexpr std::array headerChoices{Named<bool>{true, "yes", "Yes"},
                                          Named<bool>{false, "no", "No"}};

enum class FileFormat { Csv, Tsv, Libsvm, Arff, Keel, Orange, Xlsx };
inline constexpr std::array fileFormatChoices{
    Named<FileFormat>{FileFormat::Csv, "csv", "CSV"},
    Named<FileFormat>{FileFormat::Tsv, "tsv", "TSV"},
    Named<FileFormat>{FileFormat::Libsvm, "libsvm", "LIBSVM"},
    Named<FileFormat>{FileFormat::Arff, "arff", "ARFF"},
    Named<FileFormat>{FileFormat::Keel, "keel", "KEEL"},
    Named<FileFormat>{FileFormat::Orange, "orange", "Orange"},
    Named<FileFormat>{FileFormat::Xlsx, "xlsx", "Excel"}};

/// Answers for a file that is ambiguous. What is unset is told from the content.
struct Dialect {
    std::optional<char> separator{};
    std::optional<char> decimal{};
    std::optional<bool> header{};
    /// A workbook's sheet, by name or by position from 1.
    std::optional<std::string> sheet{};
    /// One of the files in an archive.
    std::optional<std::string> member{};
    /// A name that Qt's decoder knows.
    std::optional<std::string> encoding{};
    std::optional<FileFormat> format{};
    /// Each sample is a column of the file.
    bool transpose = false;

    bool operator==(const Dialect&) const = default;
};

} // namespace ballast
