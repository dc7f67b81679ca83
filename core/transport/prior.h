#pragma once

#include "core/base/parameter.h"
#include "core/numeric/matrix.h"
#include "core/numeric/random.h"

namespace ballast {

/// The random points that transport starts from: origin + width · shape.
struct Prior {
    /// nʳ×d, at width 1.
    Matrix shape;
    RowVector origin;
    double width = 1;

    Matrix points() const { return (width * shape).rowwise() + origin; }
};

/// `prior`, `prior-center` and `prior-width`.
Parameters priorParameters();

/// Point i is the same whatever the count.
Prior drawPrior(const Arguments& arguments, const Matrix& minority, Index count, Seed seed);

} // namespace ballast
