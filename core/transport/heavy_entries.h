#pragma once

#include "core/numeric/matrix.h"
#include "core/transport/row_tilt.h"

#include <stop_token>

namespace ballast {

/// The entries of a plan that hold over a thousandth of their row. If the plan is sharp they are
/// few, and give nearly all of the dual's Hessian.
class HeavyEntries {
public:
    explicit HeavyEntries(Index rows) : rows_(rows) {}

    /// The row's weights are `share`·`weights`. Different rows may be set at the same time.
    template <typename Real>
    void setRow(Index row, const TiltedRow<Real>& tilted, const Real* weights, double share,
                const kernels::Moments& moments);

    /// Newton's step, where the columns have received so much. The light entries count only on the
    /// diagonal, which keeps the matrix positive definite.
    Vector stepFor(const Vector& gradient, const Vector& received,
                   const std::stop_token& stop) const;

private:
    /// Of pᵢ, and of uᵢ/√stiffnessᵢ as `DualPoint::bend` has them.
    struct Entry {
        int column;
        float p;
        float u;
    };

    std::vector<std::vector<Entry>> rows_;
};

} // namespace ballast
