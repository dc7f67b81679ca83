#pragma once

#include "core/data/column_kind.h"
#include "core/data/scaling.h"

#include <map>
#include <optional>

namespace ballast {

/// The features that stand for one column, one special code, or one group of dummies.
struct Field {
    std::string name{};
    ColumnKind kind = ColumnKind::Number;
    /// One, or if it is nominal, one of 0 or 1 for each category.
    Indices features{};
    /// The most that any of its values has. None if there are more than a double can tell.
    std::optional<int> decimals{};
    /// The flags that stand for its special codes. Where one is set, its own value means nothing.
    Indices codes{};

    /// Its values above this one are whole.
    std::optional<double> wholeAbove{};
    /// The one of `codes` that stands for a missing value.
    std::optional<Index> gap{};
    /// All its values are `origin` plus a multiple of this. 0 if only its decimals limit them.
    double step = 0;
    double origin = 0;
    /// Set where 0 stands apart, as for "none" or "not measured": the least value above it.
    std::optional<double> leastAboveZero{};
    /// All but a few of its values are whole.
    bool isMostlyWhole = false;

    /// Synthetic rows may hold only values that are possible for its kind.
    bool isEnforced() const { return kind != ColumnKind::Continuous; }
    /// Two values are the same or not, and are never more or less alike.
    bool isCategorical() const { return kind == ColumnKind::Flag || kind == ColumnKind::Nominal; }
    /// An average of its values is no value.
    bool isDiscrete() const { return isCategorical() || kind == ColumnKind::Ordinal; }
    Index categoryCount() const { return kind == ColumnKind::Flag ? 2 : std::ssize(features); }
};

/// A relation that holds in every real row: total = constant + Σ sign · part, over features.
struct Sum {
    Index total = 0;
    double constant = 0;
    std::map<Index, double> signsOfParts{};
};

using RowView = Eigen::Ref<const RowVector>;

/// What the features of some points mean.
struct Schema {
    std::vector<Field> fields{};
    /// From the file's units to those of the points. None if they are the same.
    std::optional<Scaling> scaling{};
    /// In the file's units. No total is a part of an earlier sum.
    std::vector<Sum> sums{};

    bool enforcesAny() const;
    double inFileUnits(const RowView& point, Index feature) const;
    /// For a categorical field: from 0 to its `categoryCount`, less one.
    Index categoryOf(const Field& field, const RowView& point) const;
};

/// To that many decimals, as far as a double holds them.
double roundedTo(double value, int decimals);

} // namespace ballast
