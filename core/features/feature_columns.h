#pragma once

#include "core/base/note.h"
#include "core/data/schema.h"
#include "core/features/column_use.h"

namespace ballast {

struct Feature {
    std::string name{};
    Index column = 0;
    /// For a feature of 0 or 1: the category or the special code of the column that it stands for.
    std::optional<std::string> category{};
    /// For a flag or an ordinal that the file has as text: what 0, 1, … stand for.
    std::vector<std::string> levels{};

    /// It is 1 where its column has a gap. Such features come after all the others.
    bool flagsGaps() const { return category && category->empty(); }
};

/// A table's columns as numbers.
struct FeatureColumns {
    /// One for each column of the table.
    std::vector<ColumnUse> columns;
    std::vector<Feature> features;
    std::vector<Field> fields;
    /// One vector to a feature, over all rows of the table. NaN is a missing cell or a special
    /// code.
    std::vector<std::vector<double>> values;
    std::vector<IgnoredColumn> ignored;
    Notes notes;
    std::vector<Sum> sums;

    /// Returns its number.
    Index add(Feature feature, std::vector<double> itsValues) {
        features.push_back(std::move(feature));
        values.push_back(std::move(itsValues));
        return std::ssize(features) - 1;
    }
};

} // namespace ballast
