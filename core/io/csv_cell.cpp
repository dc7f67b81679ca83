#include "core/io/csv_cell.h"

#include "core/base/text.h"

namespace ballast {

void appendCsvCell(std::string& line, std::string_view text) {
    bool needsQuotes = false;
    std::size_t points = 0;
    std::size_t digits = 0;
    for (const char c : text) {
        if (c >= '0' && c <= '9') {
            ++digits;
        } else {
            points += c == '.' ? 1 : 0;
            needsQuotes = needsQuotes || c == ',' || c == ';' || c == '"' || c == '\t' ||
                          c == '\n' || c == '\r';
        }
    }
    // Most negative numbers are told by their digits, which is quicker than parsing them.
    const bool plainNumber =
        digits > 0 && points <= 1 && digits + points + 1 == text.size() && text[0] == '-';
    const bool likeFormula = !plainNumber && text.size() > 1 &&
                             std::string_view("=+-@\t\r").find(text[0]) != std::string_view::npos &&
                             !parseNumber(text);
    if (!needsQuotes) {
        line.append(likeFormula ? 1 : 0, '\'').append(text);
        return;
    }
    line += likeFormula ? "\"'" : "\"";
    for (const char c : text) {
        line.append(c == '"' ? 2 : 1, c);
    }
    line += '"';
}

std::string csvCell(std::string_view text) {
    std::string cell;
    appendCsvCell(cell, text);
    return cell;
}

} // namespace ballast
