#pragma once

#include "core/data/column_kind.h"

#include <optional>
#include <string>
#include <vector>

namespace ballast {

/// Up to so many whole numbers are the levels of an ordinal.
constexpr std::size_t mostLevels = 10;

/// The words of a flag's 0 and 1, in lower case.
inline const std::vector<std::vector<std::string>> flagWords{
    {"false", "true"}, {"no", "yes"}, {"n", "y"}, {"f", "t"}, {"off", "on"}};

/// The most that any of the values has. None if that is more than 12.
std::optional<int> decimalsOf(const std::vector<double>& values);

/// The largest value with a fraction, if most values lie above it, as where only infants' ages have
/// any.
std::optional<double> wholeAboveOf(const std::vector<double>& values);

/// The kind of these numbers as a feature: a flag, an ordinal, a whole number or a number.
ColumnKind kindOfNumbers(const std::vector<double>& values);

/// Values such as 999 and −1 that stand apart from all the others.
std::vector<double> guessCodes(const std::vector<double>& values);

} // namespace ballast
