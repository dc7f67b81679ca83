#pragma once

#include <string>
#include <string_view>

namespace ballast {

/// Text stays text: a spreadsheet would run a cell that starts with one of =+-@ as a formula.
std::string csvCell(std::string_view text);
void appendCsvCell(std::string& line, std::string_view text);

} // namespace ballast
