#pragma once

#include "core/data/scale_kind.h"
#include "core/numeric/matrix.h"

namespace ballast {

/// (x − offset) / unit, feature by feature. A constant feature has unit 1.
struct Scaling {
    RowVector offset;
    RowVector unit;

    Matrix apply(const Matrix& points) const;
    Matrix undo(const Matrix& scaled) const;
};

Scaling fitScaling(const Matrix& points, ScaleKind kind);

} // namespace ballast
