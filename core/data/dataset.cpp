#include "core/data/dataset.h"

#include "core/base/lists.h"

#include <algorithm>
#include <numeric>

namespace ballast {
namespace {

Indices rowsOfSide(const Dataset& data, bool minority) {
    const Indices isRare(data.minorityClasses.begin(), data.minorityClasses.end());
    Indices rows;
    for (Index row = 0; const Index label : data.labels) {
        if (isRare[label] == static_cast<Index>(minority)) {
            rows.push_back(row);
        }
        ++row;
    }
    return rows;
}

} // namespace

std::vector<bool> Dataset::minorityMask() const {
    return transformed(labels, [this](Index label) -> bool { return minorityClasses[label]; });
}

Index Dataset::minorityCount() const {
    const Indices isRare(minorityClasses.begin(), minorityClasses.end());
    return std::transform_reduce(labels.begin(), labels.end(), Index{0}, std::plus(),
                                 [&](Index label) { return isRare[label]; });
}

Indices Dataset::allRows() const {
    return indexRange(0, std::ssize(labels));
}

Indices Dataset::scoredRows() const {
    return keptIf(allRows(), [this](Index row) { return origins.isScored(row); });
}

Indices Dataset::minorityRows() const {
    return rowsOfSide(*this, true);
}

Indices Dataset::majorityRows() const {
    return rowsOfSide(*this, false);
}

Index Dataset::placeOf(Index label) const {
    return std::ranges::find(apart, label, &NamedClass::label) - apart.begin();
}

Index Dataset::countOf(Index label) const {
    return std::ranges::count(labels, label);
}

Dataset Dataset::withRows(Matrix otherPoints, Indices otherLabels) const {
    return {std::move(otherPoints),
            std::move(otherLabels),
            minorityClasses,
            apart,
            schema,
            {},
            {},
            growth};
}

Dataset Dataset::subset(const Indices& rows) const {
    Dataset part = withRows(selectRows(points, rows), picked(labels, rows));
    for (std::size_t i = 0; !gaps.empty() && i < rows.size(); ++i) {
        part.gaps.push_back(gaps[rows[i]]);
    }
    part.origins = origins.of(rows);
    return part;
}

Dataset Dataset::withMinority(const Matrix& extra) const {
    Dataset grown = withRows(Matrix(points.rows() + extra.rows(), points.cols()), labels);
    grown.points << points, extra;
    const auto first = std::find(minorityClasses.begin(), minorityClasses.end(), true);
    grown.labels.resize(grown.points.rows(), first - minorityClasses.begin());
    return grown;
}

Dataset Dataset::againstTheRest(Index label, bool asMinority) const {
    Dataset sides{points, labels, std::vector(minorityClasses.size(), !asMinority), {}, schema};
    sides.minorityClasses[label] = asMinority;
    return sides;
}

Dataset Dataset::scaledBy(const Scaling& scaling) const {
    Dataset scaled = withRows(scaling.apply(points), labels);
    scaled.gaps = gaps;
    scaled.origins = origins;
    if (schema) {
        scaled.schema =
            std::make_shared<const Schema>(Schema{schema->fields, scaling, schema->sums});
    }
    return scaled;
}

Dataset Dataset::mapped(Matrix images) const {
    return {std::move(images), labels, minorityClasses, apart, {}, {}, origins, growth};
}

} // namespace ballast
