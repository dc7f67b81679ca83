#pragma once

#include "core/data/dataset.h"

#include <map>

namespace ballast {

/// Turns averages of rows into rows that could be in the table. Only enforced fields are touched.
class PossibleRows {
public:
    /// The data must have a schema.
    explicit PossibleRows(const Dataset& data);

    /// The point takes its discrete values from `donor`. Its numbers are kept within the range of
    /// the data, and that which the rows of each of those categories have, so that no child is 50,
    /// and are rounded to their steps. Totals are worked out.
    /// True if a number lay outside the range of the data.
    bool adopt(const RowView& donor, Eigen::Ref<RowVector> point) const;

    /// For a method that has chosen the point's discrete values itself. Its numbers are only
    /// rounded.
    void finish(Eigen::Ref<RowVector> point) const;

private:
    /// By entry of `numbers_`.
    struct Box {
        RowVector low;
        RowVector high;
    };

    double levelOf(const Field& field, const RowView& point) const;
    /// The point is 0, or whole, where the donor is and the column has that habit.
    void followDonor(const RowView& donor, Eigen::Ref<RowVector>& point) const;
    void setInFileUnits(Eigen::Ref<RowVector> point, Index feature, double value) const;

    std::shared_ptr<const Schema> schema_;
    /// The features that are enforced and not discrete.
    Indices numbers_;
    Box overall_;
    /// By discrete field, and then by its category or level.
    std::map<const Field*, std::map<double, Box>> ranges_;
    /// By field and by the flag of a special code or a gap: what the field holds in its place.
    std::map<std::pair<const Field*, Index>, RowVector> fillers_;
};

} // namespace ballast
