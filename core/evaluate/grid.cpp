#include "core/evaluate/grid.h"

#include "core/base/lists.h"
#include "core/io/case_folding.h"
#include "core/io/parse_setting.h"
#include "core/samplers/sampler.h"

#include <algorithm>
#include <cmath>

namespace ballast {

namespace {

std::size_t keyLength(const std::string& axis) {
    return std::min(axis.find('='), axis.size());
}

Value parseListed(const RecipeParameter& entry, const std::string& text) {
    const std::optional<Value> value = parseValue(*entry.parameter, text);
    if (!value) {
        throw InputError("the values of {} must be numbers, not auto", entry.key);
    }
    return *value;
}

} // namespace

std::vector<Value> valuesBetween(const Parameter& parameter, Range ends, Index count) {
    std::vector<Value> values;
    for (Index i = 0; i < count; ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(count - 1);
        // A linear slider moves in hundredths, which a narrow range is too short for.
        const bool fine = !parameter.whole && (parameter.scale == Parameter::Scale::Linear ||
                                               std::min(ends.low, ends.high) <= 0);
        values.emplace_back(fine ? roundedBriefly(std::lerp(ends.low, ends.high, share))
                                 : valueAlong(parameter, ends, share));
    }
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

int placeOn(const GridAxis& axis, const Value& value) {
    const auto distance = [&](const Value& other) {
        const std::optional<double> a = magnitudeOf(value);
        const std::optional<double> b = magnitudeOf(other);
        if (!a || !b || value.index() != other.index()) {
            return other == value ? 0.0 : largestNumber;
        }
        return *a > 0 && *b > 0 ? std::abs(std::log(*a) - std::log(*b)) : std::abs(*a - *b);
    };
    return static_cast<int>(std::ranges::min_element(axis.values, {}, distance) -
                            axis.values.begin());
}

std::string keyOf(const std::string& axis) {
    return folded(axis.substr(0, keyLength(axis)));
}

std::string formatAxis(const GridAxis& axis) {
    return axis.key.empty() ? ""
                            : axis.key + '=' + joined(transformed(axis.values, formatValue), ",");
}

GridAxis parseAxis(const Recipe& recipe, const std::string& text, Index count) {
    return parseAxis(findRecipeParameter(recipe, keyOf(text)), text, count);
}

GridAxis parseAxis(const RecipeParameter& entry, const std::string& text, Index count) {
    const std::string list = text.substr(std::min(keyLength(text) + 1, text.size()));
    if (contains(list, ':')) {
        const GivenRange range = parseRange(entry, list);
        const std::vector<Value> values = valuesBetween(*entry.parameter, range.ends, count);
        return {entry.key, range.ofMultiples ? asMultiples(values) : values};
    }
    GridAxis axis{entry.key, {}};
    for (const std::string& item : split(list, ',')) {
        if (const Value value = parseListed(entry, item); !contains(axis.values, value)) {
            axis.values.push_back(value);
        }
    }
    return axis;
}

GivenRange parseRange(const RecipeParameter& entry, const std::string& text) {
    const std::vector<Value> ends = transformed(
        split(text, ':'), [&](const std::string& end) { return parseListed(entry, end); });
    if (ends.size() != 2 || ends[0].index() != ends[1].index() || !magnitudeOf(ends[0]) ||
        !magnitudeOf(ends[1])) {
        throw InputError("a range is two numbers{}, as in {}=1:100, not {}",
                         entry.parameter->multiples ? " or two multiples" : "", entry.key,
                         inQuotes(text));
    }
    return {{*magnitudeOf(ends[0]), *magnitudeOf(ends[1])}, factorOf(ends[0]).has_value()};
}

Grid usualGrid(const Recipe& recipe, Grids grids, const std::set<std::string>& fixed) {
    Grid grid;
    const std::vector<RecipeParameter> entries = parametersOf(recipe);
    const bool onlyAmount =
        std::ranges::count(entries, Part::Step, [](const auto& one) { return one.slot.part; }) == 1;
    for (const RecipeParameter& entry : entries) {
        const Parameter& parameter = *entry.parameter;
        const std::optional<Value> value = entry.valueIn(recipe);
        if (fixed.contains(entry.key) ||
            (value != parameter.defaultValue && value != asMultiple(1))) {
            continue;
        }
        if (grids == Grids::Fair && !parameter.fairGrid.empty()) {
            grid.push_back({entry.key, {}});
            for (const double number : parameter.fairGrid) {
                grid.back().values.push_back(parameter.multiples ? asMultiple(number) : number);
            }
        } else if (grids == Grids::Fair && onlyAmount && parameter.key == ratioKey.name) {
            grid.push_back({entry.key, {1.0, 0.5, 0.25}});
        } else if (!parameter.grid.empty()) {
            grid.push_back({entry.key, {parameter.grid.begin(), parameter.grid.end()}});
        }
    }
    // ε changes fastest, so that each solve can start from the one before.
    std::ranges::stable_sort(
        grid, {}, [](const GridAxis& axis) { return factorOf(axis.values[0]).has_value(); });
    return grid;
}

std::vector<Settings> cellsOf(const Grid& grid, Index most, Seed seed) {
    Index total = 1;
    for (const GridAxis& axis : grid) {
        total *= std::ssize(axis.values);
        if (total > Index{1} << 40) {
            throw InputError("the grid has too many settings to draw from");
        }
    }
    std::set<Index> chosen;
    Random random(seed, "cells");
    while (std::ssize(chosen) < std::min(most, total)) {
        chosen.insert(total <= most ? std::ssize(chosen) : random.below(total));
    }
    std::vector<Settings> cells;
    for (const Index number : chosen) {
        Settings& cell = cells.emplace_back();
        Index stride = total;
        for (const GridAxis& axis : grid) {
            stride /= std::ssize(axis.values);
            cell[axis.key] = axis.values[number / stride % std::ssize(axis.values)];
        }
    }
    return cells;
}

Recipe withCell(Recipe recipe, const Settings& cell) {
    for (const RecipeParameter& entry : parametersOf(recipe)) {
        if (const auto found = cell.find(entry.key); found != cell.end()) {
            entry.set(recipe, found->second);
        }
    }
    return recipe;
}

} // namespace ballast
