#pragma once

#include "core/base/registry.h"

#include <array>

namespace ballast {

/// What the values of a column are. Those from Date on make no feature. A synthetic Number
/// keeps to the real rows' range and decimals, where a Continuous value is left as it was made.
enum class ColumnKind { Number, Continuous, Whole, Flag, Ordinal, Nominal, Date, Text, Id, Unused };
inline constexpr std::array kindChoices{
    Named<ColumnKind>{ColumnKind::Number, "number", "Number"},
    Named<ColumnKind>{ColumnKind::Continuous, "continuous", "Continuous"},
    Named<ColumnKind>{ColumnKind::Whole, "whole", "Whole number"},
    Named<ColumnKind>{ColumnKind::Flag, "flag", "Flag"},
    Named<ColumnKind>{ColumnKind::Ordinal, "ordinal", "Ordinal"},
    Named<ColumnKind>{ColumnKind::Nominal, "nominal", "Nominal"},
    Named<ColumnKind>{ColumnKind::Date, "date", "Date"},
    Named<ColumnKind>{ColumnKind::Text, "text", "Free text"},
    Named<ColumnKind>{ColumnKind::Id, "id", "ID"},
    Named<ColumnKind>{ColumnKind::Unused, "unused", "Left out"}};

constexpr bool makesFeatures(ColumnKind kind) {
    return kind < ColumnKind::Date;
}

} // namespace ballast
