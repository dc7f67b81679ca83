#pragma once

#include "core/numeric/matrix.h"
#include "core/transport/kernels.h"

#include <stop_token>

namespace ballast {

/// The entries of a plan that hold over a thousandth of their row. If the plan is sharp they are
/// few, and give nearly all of the dual's Hessian.
class HeavyEntries {
public:
    explicit HeavyEntries(Index rows) : rows_(rows) {}

    /// The row's weights are `share`·`weights`. Different rows may be set at the same time.
    void setRow(Index row, const Eigen::Ref<const RowVector>& weights, double share,
                const double* scores, const kernels::Moments& moments, double softness);

    /// Newton's step, where the columns have received so much.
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
