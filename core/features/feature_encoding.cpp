#include "core/features/feature_encoding.h"

#include "core/base/limits.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/features/number_kinds.h"
#include "core/numeric/matrix.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace ballast {
namespace {

constexpr double gapValue = std::numeric_limits<double>::quiet_NaN();

/// The greatest common divisor of the differences, in units of the last decimal.
void setStep(const std::vector<double>& values, Field& field) {
    const double power = std::pow(10, *field.decimals);
    Index divisor = 0;
    for (const double value : values) {
        if (std::abs(value) * power > 1e15 || divisor == 1) {
            return;
        }
        divisor = std::gcd(divisor, std::llround((value - values[0]) * power));
    }
    // A few values may share a divisor by chance.
    if (divisor > 1 && std::set(values.begin(), values.end()).size() >= 8) {
        field.step = static_cast<double>(divisor) / power;
        field.origin = values[0];
    }
}

/// Zero stands apart if it is far commoner than any other value, or far below them all.
void setHabits(const std::vector<double>& all, Field& field) {
    const std::vector<double> values =
        transformed(evenSample(std::ssize(all), 2000), [&](Index i) { return all[i]; });
    const Index fractions =
        std::ranges::count_if(values, [](double x) { return x != std::floor(x); });
    field.isMostlyWhole = fractions > 0 && 20 * fractions < std::ssize(values);
    const Index zeros = std::ranges::count(values, 0);
    if (zeros < 5 || zeros == std::ssize(values) || std::ranges::min(all) < 0) {
        return;
    }
    std::map<double, Index> counts;
    Index commonest = 0;
    for (const double value : values) {
        commonest = std::max(commonest, value > 0 ? ++counts[value] : 0);
    }
    if (zeros > 3 * commonest || 10 * counts.begin()->first > counts.rbegin()->first) {
        field.leastAboveZero = std::ranges::min(keptIf(all, [](double x) { return x > 0; }));
    }
}

/// Each code gets a flag, and leaves a gap among the quantities.
void addCodeFlags(Index column, Field& field, FeatureColumns& columns) {
    const ColumnUse& use = columns.columns[column];
    for (const double code : use.codes) {
        std::vector<double> flags;
        for (double& value : columns.values[field.features[0]]) {
            flags.push_back(value == code ? 1 : 0);
            value = value == code ? gapValue : value;
        }
        const std::string name = use.name + "=" + formatExact(code);
        field.codes.push_back(columns.add({name, column, formatExact(code)}, std::move(flags)));
        columns.fields.push_back({name, ColumnKind::Flag, {field.codes.back()}, 0});
    }
}

} // namespace

void addNumberFeatures(Index column, std::vector<double> values, FeatureColumns& columns) {
    const ColumnUse& use = columns.columns[column];
    Field field{use.name, use.kind};
    if (field.isEnforced()) {
        field.decimals = field.kind == ColumnKind::Whole ? 0 : decimalsOf(values);
    }
    if (field.kind == ColumnKind::Number) {
        field.wholeAbove = wholeAboveOf(values);
    }
    if (field.isEnforced() && !field.isDiscrete()) {
        const std::vector<double> quantities =
            keptIf(values, [&](double x) { return !std::isnan(x) && !contains(use.codes, x); });
        setHabits(quantities, field);
        if (field.decimals) {
            setStep(quantities, field);
        }
    }
    field.features = {columns.add({use.name, column}, std::move(values))};
    const auto place = std::ssize(columns.fields);
    addCodeFlags(column, field, columns);
    columns.fields.insert(columns.fields.begin() + place, std::move(field));
}

void addCategoryFeatures(Index column, const Indices& ofRow, const std::vector<std::string>& names,
                         FeatureColumns& columns) {
    limits::checkTable(std::ssize(ofRow), std::ssize(columns.features) + std::ssize(names));
    Field field{columns.columns[column].name, ColumnKind::Nominal, {}, 0};
    for (Index category = 0; category < std::ssize(names); ++category) {
        std::vector<double> flags = transformed(ofRow, [&](Index own) {
            return own < 0 ? gapValue : static_cast<double>(own == category);
        });
        field.features.push_back(columns.add(
            {field.name + "=" + names[category], column, names[category]}, std::move(flags)));
    }
    columns.fields.push_back(std::move(field));
}

void addLevelFeature(Index column, std::vector<double> values, std::vector<std::string> levels,
                     FeatureColumns& columns) {
    const ColumnUse& use = columns.columns[column];
    const Index feature = columns.add({use.name, column, {}, std::move(levels)}, std::move(values));
    columns.fields.push_back({use.name, use.kind, {feature}, 0});
}

} // namespace ballast
