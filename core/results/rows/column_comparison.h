#pragma once

#include "core/results/rows/resemblance.h"
#include "core/tables/selection.h"

namespace ballast {

struct ComparedRows {
    /// Points of the selection.
    Indices real;
    /// In the file's units.
    Matrix synthetic;
    Indices majority;
};

ColumnComparison compareField(const Selection& selection, const Field& field,
                              const ComparedRows& rows);

} // namespace ballast
