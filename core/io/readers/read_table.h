#pragma once

#include "core/base/progress.h"
#include "core/io/readers/dialect.h"
#include "core/io/table.h"

namespace ballast {

/// Reads a file's bytes, telling the format from the content. Throws InputError, which names the
/// line and the column where there is one to blame.
Table readTable(std::string bytes, const Dialect& dialect = {}, const Progress& progress = {});

// One reader to a format, each in the file of its name. Text is UTF-8 with lines ending in \n.

Table readDelimited(std::string_view text, const Dialect& dialect, const Progress& progress);

bool looksLikeLibsvm(std::string_view text);
Table readLibsvm(std::string_view text, const Progress& progress);

/// ARFF, dense and sparse, and KEEL, which is a dialect of it.
bool looksLikeArff(std::string_view text);
Table readArff(std::string_view text, const Progress& progress);

bool looksLikeOrange(std::string_view text);
Table readOrange(std::string_view text, const Progress& progress);

Table readXlsx(std::string_view bytes, const Dialect& dialect, const Progress& progress);

} // namespace ballast
