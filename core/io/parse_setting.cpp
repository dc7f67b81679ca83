#include "core/io/parse_setting.h"

#include "core/base/lists.h"
#include "core/io/case_folding.h"

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

std::optional<double> parseLength(std::string_view text) {
    const std::map<std::string_view, double> millimetres{
        {"", 1}, {"mm", 1}, {"cm", 10}, {"in", 25.4}, {"pt", 25.4 / 72}};
    const std::size_t end = text.find_last_of("0123456789.") + 1;
    const auto unit = millimetres.find(trimmed(text.substr(end)));
    const std::optional<double> number = parseNumber(text.substr(0, end));
    return number && unit != millimetres.end()
               ? std::optional(std::round(*number * unit->second * 1e6) / 1e6)
               : std::nullopt;
}

} // namespace

std::optional<Value> parseValue(const Parameter& parameter, std::string_view text) {
    const std::string word = folded(text);
    if (word == "auto" && !parameter.defaultValue) {
        return std::nullopt;
    }
    std::optional<Value> value = word;
    if (const std::optional<double> factor = factorOf(word)) {
        value = asMultiple(*factor);
    } else if (parameter.choices.empty() && !allows(parameter, word)) {
        value = parameter.isLength ? parseLength(word) : parseNumber(word);
    }
    if (!value || !allows(parameter, *value)) {
        throw InputError("{} must be {}, not {}", parameter.key, describeAllowed(parameter),
                         inQuotes(text));
    }
    return value;
}

void assign(Settings& settings, const Parameters& parameters, std::string_view owner,
            std::string_view key, std::string_view text) {
    const Parameter* const parameter = findParameter(parameters, key);
    if (!parameter) {
        throw InputError("{} has no parameter {}; it has {}", owner, inQuotes(key),
                         parameters.empty() ? "none"
                                            : joined(transformed(parameters, &Parameter::key)));
    }
    assign(settings, *parameter, parseValue(*parameter, text));
}

} // namespace ballast
