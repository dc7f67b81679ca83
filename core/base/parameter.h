#pragma once

#include "core/base/index.h"

#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace ballast {

/// A number, or the id of a choice.
using Value = std::variant<double, std::string>;

/// Values by key. A key that is absent has its default, or is automatic.
using Settings = std::map<std::string, Value>;

struct Range {
    double low = 0;
    double high = 0;
};

constexpr double largestNumber = std::numeric_limits<double>::max();
constexpr Range anyPositive{std::numeric_limits<double>::min(), largestNumber};

struct Choice {
    std::string id;
    std::string label;
};

/// All there is to know about one setting. Controls, `--set`, validation and help come from it.
struct Parameter {
    enum class Scale { Linear, Log };

    std::string key{};
    /// A symbol goes first, with two spaces after it: "ε  blur".
    std::string label{};
    std::string help{};
    /// None means automatic: the method derives a value from the data.
    std::optional<Value> fallback{};
    /// Empty for a number.
    std::vector<Choice> choices{};
    bool whole = false;
    /// In millimetres, and may be typed with another unit: "3.3in".
    bool isLength = false;
    Scale scale = Scale::Linear;
    /// What the slider covers. Any value in `valid` may be typed.
    Range slider{};
    Range valid{};
    /// The slider grows to reach well past an automatic value.
    bool widens = true;
    /// Shown beneath the control, where it would otherwise seem broken.
    std::string remark{};
    /// The parameter has an effect only while others have these values.
    Settings onlyWhen{};
    /// The values that tuning tries, in this order. Empty for a parameter that is left alone.
    std::vector<double> grid{};
};

using Parameters = std::vector<Parameter>;

const Parameter* findParameter(const Parameters& parameters, std::string_view key);

/// Reads what a user typed; "auto" gives none. Throws InputError, saying what is allowed.
std::optional<Value> parseValue(const Parameter& parameter, std::string_view text);

/// Sets `key` from text. Throws InputError, naming `owner`, if there is no such parameter.
void assign(Settings& settings, const Parameters& parameters, std::string_view owner,
            std::string_view key, std::string_view text);

/// Stores the value, or removes the key if there is none or it is the default.
void assign(Settings& settings, const Parameter& parameter, const std::optional<Value>& value);

std::string formatValue(const Value& value);

/// "epsilon=600,prior=ring"
std::string formatSettings(const Settings& settings);

/// For people: "λ = 31200", "prior = ring".
std::string describeValue(const Parameter& parameter, const Value& value);

/// The values that may be typed, in words: "a whole number from 1 to 10".
std::string describeAllowed(const Parameter& parameter);

/// The slider's span: the described one, widened to three decades each side of an automatic value.
Range sliderRange(const Parameter& parameter, std::optional<double> automatic);

/// The value the share `share` of the way between two ends, on the parameter's scale, and rounded
/// as people would type it.
double valueAlong(const Parameter& parameter, Range ends, double share);

/// Settings with their defaults filled in, as a method reads them.
class Arguments {
public:
    Arguments(const Parameters& parameters, Settings settings);

    /// None if the parameter is left automatic.
    std::optional<double> given(const std::string& key) const;
    double number(const std::string& key) const;
    Index count(const std::string& key) const;
    const std::string& choice(const std::string& key) const;
    bool affects(const Parameter& parameter) const;
    const Settings& values() const { return values_; }

private:
    Settings values_;
};

} // namespace ballast
