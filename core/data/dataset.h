#pragma once

#include "core/data/given_rows.h"
#include "core/data/row_origins.h"
#include "core/data/schema.h"

#include <map>
#include <memory>
#include <vector>

namespace ballast {

struct NamedClass {
    Index label = 0;
    std::string name{};
};

/// Labelled points in a feature space. Methods see two sides, the minority and the majority, each
/// of which may be several classes.
struct Dataset {
    Matrix points;
    /// Each row's class, numbered from 0.
    Indices labels{};
    /// By class: whether it is on the minority's side.
    std::vector<bool> minorityClasses{false, true};
    /// If more than two classes are kept apart, those, largest first. It alone is the majority.
    std::vector<NamedClass> apart{};
    /// Null if the features are plain numbers.
    std::shared_ptr<const Schema> schema{};

    /// By row: the fields, by their number, that hold only a filler. Empty if no row has
    /// one.
    std::vector<Indices> gaps{};
    RowOrigins origins{};
    /// By class, where the user has given a count: that over its present size. So a part of the
    /// rows gets its share of the count.
    std::map<Index, double> growth{};
    /// By the number of their file, from 0. They hold for exactly these rows, so no part or image
    /// of the data inherits them. Null where they do not hold.
    std::vector<std::shared_ptr<const GivenRows>> given{};

    bool isMinority(Index row) const { return minorityClasses[labels[row]]; }
    /// `isMinority` of every row.
    std::vector<bool> minorityMask() const;
    Index minorityCount() const;
    Index majorityCount() const { return std::ssize(labels) - minorityCount(); }
    bool hasBothSides() const { return minorityCount() > 0 && majorityCount() > 0; }
    bool keepsClassesApart() const { return !apart.empty(); }
    /// Where a class stands in `apart`.
    Index placeOf(Index label) const;
    Index countOf(Index label) const;

    Indices allRows() const;
    Indices scoredRows() const;
    Indices minorityRows() const;
    Indices majorityRows() const;

    /// Other rows, with the same classes and features, and no gaps or origins.
    Dataset withRows(Matrix otherPoints, Indices otherLabels) const;
    Dataset subset(const Indices& rows) const;
    /// A copy with `extra` appended to the first class of the minority.
    Dataset withMinority(const Matrix& extra) const;
    /// The same rows as two sides: that class, on the side named, and all the others.
    Dataset againstTheRest(Index label, bool asMinority = true) const;
    /// The same rows with each feature in other units. These must be the file's.
    Dataset scaledBy(const Scaling& scaling) const;
    /// The same rows in another space, whose axes mix the features.
    Dataset mapped(Matrix images) const;
};

} // namespace ballast
