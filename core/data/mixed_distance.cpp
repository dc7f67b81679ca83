#include "core/data/mixed_distance.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ballast {

std::optional<double> categoryDistance(const Dataset& data) {
    const Indices minority = data.minorityRows();
    if (minority.empty()) {
        return std::nullopt;
    }
    const RowVector norms = centred(selectRows(data.points, minority)).colwise().norm();
    std::vector<double> deviations;
    for (const Field& field : data.schema->fields) {
        if (!field.isCategorical()) {
            deviations.push_back(norms(field.features[0]) / std::sqrt(minority.size()));
        }
    }
    if (deviations.empty()) {
        return std::nullopt;
    }
    std::ranges::sort(deviations);
    return (deviations[(deviations.size() - 1) / 2] + deviations[deviations.size() / 2]) / 2;
}

Scaling fitScaling(const Dataset& data, ScaleKind kind) {
    Scaling scaling = fitScaling(data.points, kind);
    if (!data.schema || std::ranges::none_of(data.schema->fields, &Field::isCategorical)) {
        return scaling;
    }
    const double found =
        categoryDistance(data.subset(data.minorityRows()).scaledBy(scaling)).value_or(1);
    // At 0 the categories would be lost to the classifier too.
    const double distance = found > 1e-100 ? found : 1;
    for (const Field& field : data.schema->fields) {
        for (const Index feature : field.isCategorical() ? field.features : Indices()) {
            // Two rows of different categories differ in two features of a nominal field.
            scaling.unit(feature) =
                (field.kind == ColumnKind::Flag ? 1 : std::numbers::sqrt2) / distance;
        }
    }
    return scaling;
}

} // namespace ballast
