#include "core/data/schema.h"

#include <algorithm>
#include <cmath>

namespace ballast {

bool Schema::enforcesAny() const {
    return std::ranges::any_of(fields, &Field::isEnforced);
}

double Schema::inFileUnits(const RowView& point, Index feature) const {
    return scaling ? point(feature) * scaling->unit(feature) + scaling->offset(feature)
                   : point(feature);
}

Index Schema::categoryOf(const Field& field, const RowView& point) const {
    if (field.kind == ColumnKind::Flag) {
        return inFileUnits(point, field.features[0]) > 0.5 ? 1 : 0;
    }
    return std::ranges::max_element(field.features, {},
                                    [&](Index feature) { return inFileUnits(point, feature); }) -
           field.features.begin();
}

double roundedTo(double value, int decimals) {
    const double power = std::pow(10, decimals);
    // Adding 0 turns −0 into 0.
    return std::abs(value) * power < 1e15 ? std::round(value * power) / power + 0.0 : value;
}

} // namespace ballast
