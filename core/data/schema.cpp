#include "core/data/schema.h"

#include <algorithm>
#include <array>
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
    constexpr std::array powers{1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12};
    const double power =
        decimals >= 0 && decimals < std::ssize(powers) ? powers[decimals] : std::pow(10, decimals);
    // Adding 0 turns −0 into 0.
    return std::abs(value) * power < 1e15 ? std::round(value * power) / power + 0.0 : value;
}

} // namespace ballast
