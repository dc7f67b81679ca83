#pragma once

#include "core/evaluate/protocol.h"
#include "core/numeric/random.h"
#include "core/pipeline/recipe_parameter.h"

#include <set>
#include <stop_token>

namespace ballast {

struct Dataset;

/// The values to try for one parameter.
struct GridAxis {
    std::string key;
    std::vector<Value> values;
    /// The values are multiples of the parameter's automatic value.
    bool isRelative = false;

    bool operator==(const GridAxis&) const = default;
};

using Grid = std::vector<GridAxis>;

/// Reads KEY=A,B,… or KEY=FROM:TO, which gives `count` values on the parameter's scale. A bare KEY
/// has no values. Throws InputError.
GridAxis parseAxis(const Recipe& recipe, const std::string& text, Index count);
/// The same, once the parameter has been found.
GridAxis parseAxis(const RecipeParameter& entry, const std::string& text, Index count);

/// The KEY of such a text.
std::string keyOf(const std::string& axis);

/// `count` values from one end to the other, without repeats.
std::vector<Value> valuesBetween(const Parameter& parameter, Range ends, Index count);

/// The place of the axis' value that is nearest to `value`.
int placeOn(const GridAxis& axis, const Value& value);

/// The usual values of each parameter that has some, unless it is `fixed` or the recipe sets it
/// to other than 1x, the data's own scale.
/// Among fair grids, a method that has no other parameter has its amount tuned.
Grid usualGrid(const Recipe& recipe, Grids grids, const std::set<std::string>& fixed = {});

/// With each relative axis made absolute, by the automatic value on this data to one digit.
Grid withAutomaticValues(Grid grid, const Recipe& recipe, const Dataset& data, Seed seed,
                         const std::stop_token& stop);

/// Every combination, with the last axis changing fastest, or `most` of them drawn at random.
std::vector<Settings> cellsOf(const Grid& grid, Index most, Seed seed);

Recipe withCell(Recipe recipe, const Settings& cell);

} // namespace ballast
