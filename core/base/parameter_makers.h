#pragma once

#include "core/base/parameter.h"

#include <type_traits>
#include <utility>

// Short ways to describe a number. `Parameter` tells what each field means.
namespace ballast {

// NOLINTBEGIN(performance-unnecessary-value-param): clang-tidy 14 misses these moves.
/// A `Key<Index>` makes it a whole number, and no default makes it automatic.
template <typename Number>
Parameter linearParameter(Key<Number> key, std::string label, std::string help,
                          std::optional<double> defaultValue, Range slider, Range valid) {
    return {.key = key,
            .label = std::move(label),
            .help = std::move(help),
            .defaultValue = defaultValue,
            .whole = std::is_integral_v<Number>,
            .slider = slider,
            .valid = valid};
}
// NOLINTEND(performance-unnecessary-value-param)

/// As `linearParameter`, with a logarithmic slider.
template <typename Number>
Parameter logParameter(Key<Number> key, std::string label, std::string help,
                       std::optional<double> defaultValue, Range slider, Range valid) {
    Parameter parameter =
        linearParameter(key, std::move(label), std::move(help), defaultValue, slider, valid);
    parameter.scale = Parameter::Scale::Log;
    return parameter;
}

/// Its value is not carried to or from another component that has the same key.
inline Parameter ownParameter(Parameter parameter) {
    parameter.isPrivate = true;
    return parameter;
}

inline Parameter advancedParameter(Parameter parameter) {
    parameter.advanced = true;
    return parameter;
}

inline Parameter withEnds(Parameter parameter, std::string low, std::string high) {
    parameter.ends = {std::move(low), std::move(high)};
    return parameter;
}

/// The slider keeps its ends, whatever the automatic value comes to.
inline Parameter withFixedSlider(Parameter parameter) {
    parameter.widens = false;
    return parameter;
}

inline Parameter withGrid(Parameter parameter, std::vector<double> grid) {
    parameter.grid = std::move(grid);
    return parameter;
}

inline Parameter withFairGrid(Parameter parameter, std::vector<double> grid) {
    parameter.fairGrid = std::move(grid);
    return parameter;
}

} // namespace ballast
