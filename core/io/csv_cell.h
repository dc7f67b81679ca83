#pragma once

#include "core/base/text.h"

namespace ballast {

/// Text stays text: a spreadsheet would run a cell that starts with one of =+-@ as a formula.
inline std::string csvCell(std::string_view text) {
    const bool likeFormula = text.size() > 1 && !parseNumber(text) &&
                             std::string_view("=+-@\t\r").find(text[0]) != std::string_view::npos;
    std::string cell = (likeFormula ? "'" : "") + std::string(text);
    if (cell.find_first_of(",;\"\t\n\r") == std::string::npos) {
        return cell;
    }
    std::string quoted = "\"";
    for (const char c : cell) {
        quoted.append(c == '"' ? 2 : 1, c);
    }
    return quoted + '"';
}

} // namespace ballast
