#pragma once

#include "core/evaluate/protocol.h"
#include "core/numeric/random.h"
#include "core/pipeline/recipe_parameter.h"

#include <set>

namespace ballast {

/// The values to try for one parameter.
struct GridAxis {
    std::string key;
    std::vector<Value> values;

    bool operator==(const GridAxis&) const = default;
};

using Grid = std::vector<GridAxis>;

/// Reads KEY=A,B,… or KEY=FROM:TO, which gives `count` values on the parameter's scale. A bare KEY
/// has no values. Throws InputError.
GridAxis parseAxis(const Recipe& recipe, const std::string& text, Index count);
/// The same, once the parameter has been found.
GridAxis parseAxis(const RecipeParameter& entry, const std::string& text, Index count);

/// KEY=A,B,…, as `parseAxis` reads it. Empty if the axis has no key.
std::string formatAxis(const GridAxis& axis);

struct GivenRange {
    Range ends;
    /// The ends are factors, as in 1x:16x.
    bool ofMultiples = false;
};

/// Reads FROM:TO. Throws InputError.
GivenRange parseRange(const RecipeParameter& entry, const std::string& text);

/// The KEY of an axis.
std::string keyOf(const std::string& axis);

/// `count` values from one end to the other, without repeats.
std::vector<Value> valuesBetween(const Parameter& parameter, Range ends, Index count);

/// The place of the axis' value that is nearest to `value`.
int placeOn(const GridAxis& axis, const Value& value);

/// The usual values of each parameter that has some, unless it is `fixed` or the recipe sets it
/// to other than 1x, the data's own scale.
/// A fair grid holds multiples of such a scale, which each training part resolves for itself, and
/// tunes the amount of a method that has no other parameter.
Grid usualGrid(const Recipe& recipe, Grids grids, const std::set<std::string>& fixed = {});

/// Every combination, with the last axis changing fastest, or `most` of them drawn at random.
std::vector<Settings> cellsOf(const Grid& grid, Index most, Seed seed);

Recipe withCell(Recipe recipe, const Settings& cell);

} // namespace ballast
