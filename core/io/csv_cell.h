#pragma once

#include <string>
#include <string_view>

namespace ballast {

/// Text stays text: what a spreadsheet could take for a formula or a reference gets an apostrophe
/// in front. Numbers stay as they are, and so does a sign before plain words, as in +ve.
std::string csvCell(std::string_view text);
void appendCsvCell(std::string& line, std::string_view text);

/// The cell as it was before it got those apostrophes.
std::string withoutFormulaGuards(std::string_view cell);

} // namespace ballast
