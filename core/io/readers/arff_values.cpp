#include "core/io/readers/arff_values.h"

#include "core/base/errors.h"
#include "core/io/readers/lines.h"

namespace ballast {
namespace {

char unescaped(char letter) {
    const std::size_t found = std::string_view("tnr").find(letter);
    return found == std::string_view::npos ? letter : "\t\n\r"[found];
}

} // namespace

std::string takeValue(std::string_view& text, std::string_view ends, Index line) {
    if (!text.starts_with('\'') && !text.starts_with('"')) {
        return std::string(trimmed(takeWord(text, ends)));
    }
    std::string value;
    for (std::size_t i = 1; i < text.size(); ++i) {
        if (text[i] == text[0]) {
            text = trimmed(text.substr(i + 1));
            return std::string(trimmed(value));
        }
        value += text[i] == '\\' && i + 1 < text.size() ? unescaped(text[++i]) : text[i];
    }
    throw InputError("line {}: the quote at {} is never closed", line, inQuotes(text));
}

void skipComma(std::string_view& text) {
    text = text.starts_with(',') ? trimmed(text.substr(1)) : text;
}

std::string separatorsOf(std::string_view list) {
    char quote = 0;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const bool startsValue = i == 0 || list[i - 1] == ' ' || list[i - 1] == '\t';
        if (quote != 0) {
            quote = list[i] == quote ? '\0' : quote;
            i += list[i] == '\\' ? 1 : 0;
        } else if (list[i] == ',') {
            return ",";
        } else if (startsValue && list[i] == '%') {
            break;
        } else if (startsValue && (list[i] == '\'' || list[i] == '"')) {
            quote = list[i];
        }
    }
    return " \t";
}

std::vector<std::string> valuesIn(std::string_view list, std::string separators, Index line) {
    separators += '}';
    std::vector<std::string> values;
    for (list = trimmed(list); !list.empty() && list[0] != '}' && list[0] != '%'; skipComma(list)) {
        values.push_back(takeValue(list, separators, line));
    }
    return values;
}

} // namespace ballast
