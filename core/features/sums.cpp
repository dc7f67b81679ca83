#include "core/features/sums.h"

#include "core/base/lists.h"
#include "core/base/text.h"

#include <cmath>

namespace ballast {
namespace {

/// The work grows with the square of the columns.
constexpr std::size_t mostColumns = 100;
constexpr Index mostRows = 500;

/// By feature: its sign in a combination that is the same in every row.
using Signs = std::map<Index, double>;

/// Gram and Schmidt's process on a sample of complete rows. A column of which nothing is left is a
/// combination of earlier ones.
std::vector<Signs> likelySums(const Indices& features, const FeatureColumns& columns) {
    const auto isComplete = [&](Index row) {
        return std::ranges::none_of(features,
                                    [&](Index j) { return std::isnan(columns.values[j][row]); });
    };
    Indices rows = keptIf(evenSample(std::ssize(columns.values[0]), 10 * mostRows), isComplete);
    rows = picked(rows, evenSample(std::ssize(rows), mostRows));
    if (rows.size() < features.size() + 10) {
        return {};
    }
    // Each vector of the basis, and the combination of the columns that gives it.
    std::vector<std::pair<Vector, Vector>> basis;
    std::vector<Signs> found;
    for (Index j = 0; j < std::ssize(features); ++j) {
        const std::vector<double> values =
            transformed(rows, [&](Index row) { return columns.values[features[j]][row]; });
        Vector rest = Vector::Map(values.data(), std::ssize(values));
        rest.array() -= rest.mean();
        const double length = rest.norm();
        Vector weights = Vector::Unit(std::ssize(features), j);
        for (const auto& [direction, combination] : basis) {
            const double along = direction.dot(rest);
            rest -= along * direction;
            weights -= along * combination;
        }
        if (rest.norm() > 1e-9 * length) {
            basis.emplace_back(rest / rest.norm(), weights / rest.norm());
        } else if (length > 0 &&
                   (weights.array() -
                    weights.array().sign() * (weights.array().abs() > 0.5).cast<double>())
                           .abs()
                           .maxCoeff() < 1e-5) {
            Signs& signs = found.emplace_back();
            for (Index i = 0; i <= j; ++i) {
                if (std::abs(weights(i)) > 0.5) {
                    signs[features[i]] = std::round(weights(i));
                }
            }
        }
    }
    return found;
}

/// What the combination comes to in every row without gaps. None if it varies.
std::optional<double> constantOf(const Signs& signs, const FeatureColumns& columns) {
    std::optional<double> constant;
    for (std::size_t row = 0; row < columns.values[0].size(); ++row) {
        double sum = 0;
        double size = 0;
        for (const auto& [feature, sign] : signs) {
            sum += sign * columns.values[feature][row];
            size += std::abs(columns.values[feature][row]);
        }
        if (!std::isnan(sum) && !constant) {
            constant = sum;
        } else if (constant && std::abs(sum - *constant) > 1e-9 * (size + std::abs(*constant))) {
            return std::nullopt;
        }
    }
    return constant;
}

double sizeOf(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0, [](double sum, double x) {
        return std::isnan(x) ? sum : sum + std::abs(x);
    });
}

} // namespace

void addSums(FeatureColumns& columns) {
    Indices features;
    // Only a column that is not taken from a donor can be worked out, and only for one sum.
    Indices free;
    for (const Field& field : columns.fields) {
        const Feature& feature = columns.features[field.features[0]];
        const std::vector<double>& values = columns.values[field.features[0]];
        const bool isNearlyComplete =
            5 * std::ranges::count_if(values, [](double x) { return std::isnan(x); }) <
            std::ssize(values);
        if (field.isEnforced() && field.kind != ColumnKind::Nominal && !feature.category &&
            feature.levels.empty() && isNearlyComplete) {
            features.push_back(field.features[0]);
            if (!field.isDiscrete()) {
                free.push_back(field.features[0]);
            }
        }
    }
    if (free.empty() || features.size() > mostColumns) {
        return;
    }
    for (Signs signs : likelySums(features, columns)) {
        const Indices totals = keptIf(free, [&](Index feature) { return signs.contains(feature); });
        const std::optional<double> constant = constantOf(signs, columns);
        if (!constant || totals.empty()) {
            continue;
        }
        // Working out the largest adds the others up, and so keeps it in its range.
        const Index total =
            std::ranges::max(totals, {}, [&](Index j) { return sizeOf(columns.values[j]); });
        free = allBut(free, totals);
        const double own = signs.extract(total).mapped();
        std::vector<std::string> names;
        for (auto& [feature, sign] : signs) {
            sign /= -own;
            names.push_back(inQuotes(columns.features[feature].name));
        }
        columns.sums.push_back({total, *constant / own, signs});
        columns.notes.push_back(Note::info("column {} follows from {} by adding and subtracting, "
                                           "and does so in synthetic rows too",
                                           inQuotes(columns.features[total].name),
                                           listed(names, 4)));
    }
}

} // namespace ballast
