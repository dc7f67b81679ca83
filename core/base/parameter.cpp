#include "core/base/parameter.h"

#include "core/base/lists.h"
#include "core/base/registry.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace ballast {

const Parameter* findParameter(const Parameters& parameters, std::string_view key) {
    const auto found = std::ranges::find(parameters, key, &Parameter::key);
    return found == parameters.end() ? nullptr : &*found;
}

std::string describeAllowed(const Parameter& parameter) {
    if (!parameter.choices.empty()) {
        return "one of " + joined(idsOf(parameter.choices));
    }
    const Range valid = parameter.valid;
    const auto format = parameter.whole ? formatExact : formatBrief;
    std::string text = parameter.whole ? "a whole number" : "a number";
    if (valid.low == anyPositive.low) {
        text += valid.high == largestNumber ? " above 0" : " above 0, up to " + format(valid.high);
    } else {
        text += fmt::format(" from {} to {}", format(valid.low), format(valid.high));
    }
    text += parameter.isLength ? " mm (or in cm, in or pt)" : "";
    text += parameter.words.empty() ? "" : ", " + joined(idsOf(parameter.words));
    text += parameter.multiples ? ", a multiple such as 4x" : "";
    return parameter.defaultValue ? text : text + ", or auto";
}

Value asMultiple(double factor) {
    return formatExact(factor) + 'x';
}

std::optional<double> factorOf(const Value& value) {
    const auto* const text = std::get_if<std::string>(&value);
    return text && text->ends_with('x') ? parseNumber(text->substr(0, text->size() - 1))
                                        : std::nullopt;
}

std::vector<Value> asMultiples(const std::vector<Value>& factors) {
    return transformed(factors,
                       [](const Value& factor) { return asMultiple(std::get<double>(factor)); });
}

std::optional<double> magnitudeOf(const Value& value) {
    const double* const number = std::get_if<double>(&value);
    return number ? *number : factorOf(value);
}

double atScale(const std::optional<Value>& value, double scale) {
    if (value && std::holds_alternative<double>(*value)) {
        return std::get<double>(*value);
    }
    const std::optional<double> factor = value ? factorOf(*value) : std::nullopt;
    return factor ? std::clamp(*factor * scale, anyPositive.low, anyPositive.high) : scale;
}

bool allows(const Parameter& parameter, const Value& value) {
    if (const std::optional<double> factor = factorOf(value)) {
        return parameter.multiples && *factor > 0;
    }
    if (const auto* const id = std::get_if<std::string>(&value)) {
        return contains(parameter.choices.empty() ? parameter.words : parameter.choices, *id,
                        &Choice::id);
    }
    const double number = std::get<double>(value);
    return parameter.choices.empty() && number >= parameter.valid.low &&
           number <= parameter.valid.high && (!parameter.whole || number == std::floor(number));
}

void assign(Settings& settings, const Parameter& parameter, const std::optional<Value>& value) {
    if (value && value != parameter.defaultValue) {
        settings[parameter.key] = *value;
    } else {
        settings.erase(parameter.key);
    }
}

std::string formatValue(const Value& value) {
    const double* const number = std::get_if<double>(&value);
    return number ? formatExact(*number) : std::get<std::string>(value);
}

std::string formatSettings(const Settings& settings) {
    std::vector<std::string> assignments;
    for (const auto& entry : settings) {
        assignments.push_back(entry.first + '=' + formatValue(entry.second));
    }
    return joined(assignments, ",");
}

std::string describeValue(const Parameter& parameter, const Value& value) {
    const std::size_t symbolEnd = parameter.label.find("  ");
    const std::string name =
        symbolEnd == std::string::npos ? parameter.key : parameter.label.substr(0, symbolEnd);
    const double* const number = std::get_if<double>(&value);
    return fmt::format("{} = {}", name,
                       number && !parameter.whole ? formatBrief(*number) : formatValue(value));
}

Range sliderRange(const Parameter& parameter, std::optional<double> automatic) {
    const Range described = parameter.multiples.value_or(parameter.slider);
    if (!automatic || !parameter.widens || parameter.multiples) {
        return described;
    }
    if (parameter.scale == Parameter::Scale::Linear) {
        return {described.low, std::max(described.high, 2 * *automatic)};
    }
    const double decade = std::log10(*automatic);
    return {std::max(std::min(described.low, std::pow(10, std::floor(decade) - 3)),
                     parameter.valid.low),
            std::min(std::max(described.high, std::pow(10, std::ceil(decade) + 3)),
                     parameter.valid.high)};
}

double valueAlong(const Parameter& parameter, Range ends, double share) {
    const double value = parameter.scale == Parameter::Scale::Log
                             ? std::exp(std::lerp(std::log(ends.low), std::log(ends.high), share))
                             : std::round(100 * std::lerp(ends.low, ends.high, share)) / 100;
    const double rounded = parameter.whole ? std::round(value) : roundedBriefly(value);
    return std::clamp(rounded, parameter.valid.low, parameter.valid.high);
}

Arguments::Arguments(const Parameters& parameters, Settings settings)
    : values_(std::move(settings)) {
    for (const Parameter& parameter : parameters) {
        if (parameter.defaultValue) {
            values_.try_emplace(parameter.key, *parameter.defaultValue);
        }
    }
}

double Arguments::atScale(Key<double> key, double scale) const {
    return values_.contains(key) ? ballast::atScale(values_.at(key), scale) : scale;
}

bool Arguments::affects(const Parameter& parameter) const {
    const auto holds = [this](const auto& condition) {
        return values_.at(condition.first) == condition.second;
    };
    return !parameter.isInternal && std::ranges::all_of(parameter.onlyWhen, holds) &&
           std::ranges::none_of(parameter.exceptWhen, holds);
}

} // namespace ballast
