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

enum class PriorShape { Uniform, Gaussian, LowDiscrepancy, Ring, Fitted };

inline constexpr std::array priorChoices{
    Named<PriorShape>{PriorShape::Uniform, "uniform", "Uniform"},
    Named<PriorShape>{PriorShape::Gaussian, "gaussian", "Gaussian"},
    Named<PriorShape>{PriorShape::LowDiscrepancy, "low-discrepancy", "Low-discrepancy"},
    Named<PriorShape>{PriorShape::Ring, "ring", "Ring"},
    Named<PriorShape>{PriorShape::Fitted, "fitted", "Fitted Gaussian"}};

inline constexpr ChoiceKey<PriorShape> priorKey{"prior", priorChoices};
inline constexpr Key<double> priorCentreKey{"prior-center"};
inline constexpr Key<double> priorFlattenKey{"prior-flatten"};

/// `prior`, and its flattening, turn, centre and width.
Parameters priorParameters();

/// Point i is the same whatever the count.
Prior drawPrior(const Arguments& arguments, const Matrix& minority, Index count, Seed seed);

} // namespace ballast
