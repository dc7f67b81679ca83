#pragma once

#include "core/data/scaling.h"
#include "core/features/filling.h"
#include "core/pipeline/resampling.h"

namespace ballast {

/// What its type says of a column of an array or a frame. Continuous numbers have no special codes,
/// and new ones are not rounded.
enum class ColumnType { Numbers, Continuous, Flag, Ordered, Unordered };

struct TypedColumn {
    std::string name{};
    ColumnType type = ColumnType::Numbers;
    /// NaN is a gap. A category is its number, from 0.
    std::vector<double> values{};
};

/// The kind that the program would give it. One that tells nothing is unused.
ColumnUse useOf(const TypedColumn& column);

/// Typed columns as the points that the program makes of a table, and back.
class TypedRows {
public:
    /// The classes are numbered from 0, and none is empty. Throws InputError.
    TypedRows(std::vector<TypedColumn> columns, const Indices& labels,
              const std::vector<std::string>& classNames, ScaleKind scale,
              const std::stop_token& stop);

    /// Scaled. With more than two classes they are kept apart.
    const Dataset& working() const { return working_; }

    /// A row for each new point of a single step, with the columns' own values.
    Matrix rowsOf(const Resampling& resampling) const;
    /// A linear map of the working space, as one of the columns. These must be numbers with no
    /// gaps.
    Matrix mapOfColumns(const Matrix& map) const;

private:
    double cellOf(Index column, const RowVector& values, Index source) const;

    std::vector<TypedColumn> columns_;
    std::vector<Feature> features_;
    Dataset data_;
    Scaling scaling_;
    Dataset working_;
    /// By column: its field and its features. Null and empty for one that is unused.
    std::vector<const Field*> fields_;
    std::vector<Indices> featuresOf_;
};

} // namespace ballast
