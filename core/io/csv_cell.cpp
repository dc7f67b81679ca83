#include "core/io/csv_cell.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace ballast {
namespace {

/// A spreadsheet that expects semicolons or tabs starts a new cell after each of these, since to it
/// our quotes open in the middle of a cell. East Asian ones take full-width signs for the usual
/// ones.
constexpr const char* cellStart = R"((?:^|(?<=[;\t\r\n])))";
/// The blanks before the sign may hold another cell's start, with its own guard.
constexpr const char* formulaStart = R"((?:[\s"]|(?<=[\t\r\n])')*[-=+@－＝＋＠])";

std::string withFormulaGuards(std::string_view text) {
    static const QRegularExpression formula(
        QString(cellStart) + "(?!')(?=" + formulaStart + ')' +
            R"((?!\s*[-+](?:[\p{L}\p{M} ]*\p{L}\p{M}*|[0-9]*\.?[0-9]+) *(?:$|[;\t\r\n])))",
        QRegularExpression::UseUnicodePropertiesOption);
    if (text == "-" || text == "+" || parseNumber(text)) {
        return std::string(text);
    }
    return QString::fromUtf8(text.data(), std::ssize(text)).replace(formula, "'").toStdString();
}

} // namespace

void appendCsvCell(std::string& line, std::string_view text) {
    // A last apostrophe could be taken to close an earlier one.
    bool needsQuotes = text.ends_with('\'');
    bool hasSign = false;
    std::size_t points = 0;
    std::size_t digits = 0;
    for (const char c : text) {
        if (c >= '0' && c <= '9') {
            ++digits;
        } else if (c == '.') {
            ++points;
        } else {
            needsQuotes = needsQuotes || c == ',' || c == ';' || c == '"' || c == '\t' ||
                          c == '\n' || c == '\r';
            // Each full-width sign starts with the last of these bytes.
            hasSign = hasSign || c == '-' || c == '=' || c == '+' || c == '@' || c == '\xef';
        }
    }
    // Most negative numbers are told by their digits, which is quicker than parsing them.
    const bool plainNumber =
        digits > 0 && points <= 1 && digits + points + 1 == text.size() && text[0] == '-';
    std::string guarded;
    if (hasSign && !plainNumber) {
        guarded = withFormulaGuards(text);
        text = guarded;
    }
    if (!needsQuotes) {
        line += text;
        return;
    }
    line += '"';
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

std::string withoutFormulaGuards(std::string_view cell) {
    static const QRegularExpression guard(QString(cellStart) + "'(?=" + formulaStart + ')',
                                          QRegularExpression::UseUnicodePropertiesOption);
    return QString::fromUtf8(cell.data(), std::ssize(cell)).remove(guard).toStdString();
}

} // namespace ballast
