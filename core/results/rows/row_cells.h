#pragma once

#include "core/base/text.h"
#include "core/results/rows/synthetic_rows.h"

#include <functional>

namespace ballast {

/// The real and the synthetic rows of a resampling as text, in the table's own columns. A synthetic
/// row has its features, its label, and its source's place in the order of the rows. Its other
/// cells are empty, since they would be a real person's. For one thread at a time.
class RowCells {
public:
    RowCells(const Workspace& workspace, const Resampling& resampling);

    /// One for each column of the table. The row is in the resampling's numbering.
    std::vector<std::string> operator[](Index row) const;

    /// The same, each for the length of a call.
    void forEach(Index row, const std::function<void(std::string_view)>& onCell) const;

    const SyntheticRows& synthetic() const { return synthetic_; }

private:
    struct ColumnFeatures {
        Indices features;
        const Field* field = nullptr;
        bool ordersRows = false;
    };

    std::string_view featureCell(const RowView& values, const ColumnFeatures& column, bool takesGap,
                                 NumberBuffer& buffer) const;

    const Workspace& workspace_;
    SyntheticRows synthetic_;
    std::vector<ColumnFeatures> columns_;
};

/// A cell for people to read, with at most six digits of a fraction.
std::string readableCell(const std::string& cell);

} // namespace ballast
