#pragma once

#include "core/base/key.h"

#include <array>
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

    bool operator==(const Range&) const = default;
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
    std::optional<Value> defaultValue{};
    /// Empty for a number.
    std::vector<Choice> choices{};
    /// What may stand in place of a number: rules by which it is worked out.
    std::vector<Choice> words{};
    /// Set if it may be given as a multiple of the scale that the method derives from the data, as
    /// in "4x". Its slider then covers these multiples, and stores one.
    std::optional<Range> multiples{};
    bool whole = false;
    /// In millimetres, and may be typed with another unit: "3.3in".
    bool isLength = false;
    Scale scale = Scale::Linear;
    /// What the slider covers, unless it has `multiples`. Any value in `valid` may be typed.
    Range slider{};
    Range valid{};
    /// The slider grows to reach well past an automatic value.
    bool widens = true;
    /// What the points are like at the slider's low and high end. If given, it shows a picture too.
    std::array<std::string, 2> ends{};
    /// Shown beneath the control, where it would otherwise seem broken.
    std::string remark{};
    /// The parameter has an effect only while others have these values.
    Settings onlyWhen{};
    /// Or only while others do not have these.
    Settings exceptWhen{};
    /// Its key means something else in other components, so its value is not carried to or from
    /// them.
    bool isPrivate = false;
    /// Ballast sets it, so nothing offers it or tells of it.
    bool isInternal = false;
    /// Few people need it, so the window keeps it folded away.
    bool advanced = false;
    /// The values that tuning tries, in this order. Empty for a parameter that is left alone.
    std::vector<double> grid{};
    /// What fair tuning tries in their place. For an automatic parameter, multiples of that value.
    std::vector<double> fairGrid{};
};

using Parameters = std::vector<Parameter>;

/// Unless another is given, the default is the first choice.
template <typename Enum>
Parameter choiceParameter(ChoiceKey<Enum> key, std::string label, std::string help,
                          std::optional<std::type_identity_t<Enum>> defaultValue = {}) {
    Parameter parameter{key, std::move(label), std::move(help),
                        idOf(key.choices, defaultValue.value_or(key.choices.front().value))};
    for (const Named<Enum>& choice : key.choices) {
        parameter.choices.push_back({std::string(choice.id), std::string(choice.label)});
    }
    return parameter;
}

/// The one setting `key=value`.
template <typename Enum>
Settings chosen(ChoiceKey<Enum> key, Enum value) {
    return {{key, idOf(key.choices, value)}};
}

const Parameter* findParameter(const Parameters& parameters, std::string_view key);

/// The value "4x".
Value asMultiple(double factor);
std::vector<Value> asMultiples(const std::vector<Value>& factors);
/// None unless the value is a multiple.
std::optional<double> factorOf(const Value& value);
/// A number itself, or the factor of a multiple. None for a word.
std::optional<double> magnitudeOf(const Value& value);
/// A number as it is, a multiple times the scale, and the scale itself for anything else.
double atScale(const std::optional<Value>& value, double scale);

bool allows(const Parameter& parameter, const Value& value);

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

    template <typename Number>
    Number operator[](Key<Number> key) const {
        return static_cast<Number>(std::get<double>(values_.at(key)));
    }
    template <typename Enum>
    Enum operator[](ChoiceKey<Enum> key) const {
        return findById(key.choices, std::get<std::string>(values_.at(key)), key.name).value;
    }
    const std::string& operator[](Key<std::string> key) const {
        return std::get<std::string>(values_.at(key));
    }
    /// None if the parameter is left automatic.
    template <typename Number>
    std::optional<Number> given(Key<Number> key) const {
        return values_.contains(key) ? std::optional((*this)[key]) : std::nullopt;
    }

    /// For a parameter that takes multiples.
    double atScale(Key<double> key, double scale) const;

    bool affects(const Parameter& parameter) const;
    const Settings& values() const { return values_; }

private:
    Settings values_;
};

} // namespace ballast
