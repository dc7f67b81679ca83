#include "core/transport/heavy_entries.h"

#include "core/numeric/conjugate_gradients.h"

#include <cmath>

namespace ballast {

template <typename Real>
void HeavyEntries::setRow(Index row, const TiltedRow<Real>& tilted, const Real* weights,
                          double share, const kernels::Moments& moments) {
    // The width is a multiple of this.
    constexpr Index run = 64 / sizeof(Real);
    const double lightest = 1e-3 / share;
    const double give = tilted.scores ? 1 / std::sqrt(moments.variance + tilted.softness) : 0;
    std::vector<Entry>& entries = rows_[row];
    entries.clear();
    for (Index first = 0; first < tilted.width; first += run) {
        if (Eigen::Map<const Eigen::Array<Real, run, 1>>(weights + first).sum() < lightest) {
            continue;
        }
        for (Index j = first; j < first + run; ++j) {
            if (weights[j] >= lightest) {
                const double p = share * weights[j];
                const double u = tilted.scores ? give * p * (tilted.scores[j] - moments.mean) : 0;
                entries.push_back(
                    {static_cast<int>(j), static_cast<float>(p), static_cast<float>(u)});
            }
        }
    }
}
template void HeavyEntries::setRow(Index, const TiltedRow<float>&, const float*, double,
                                   const kernels::Moments&);
template void HeavyEntries::setRow(Index, const TiltedRow<double>&, const double*, double,
                                   const kernels::Moments&);

Vector HeavyEntries::stepFor(const Vector& gradient, const Vector& received,
                             const std::stop_token& stop) const {
    const Vector diagonal = (1.001 * received).cwiseMax(1e-25);
    const auto times = [&](const Vector& v) -> Vector {
        Vector bent = Vector::Zero(v.size());
        for (const std::vector<Entry>& entries : rows_) {
            double level = 0;
            double slope = 0;
            for (const Entry& entry : entries) {
                level += entry.p * v(entry.column);
                slope += entry.u * v(entry.column);
            }
            for (const Entry& entry : entries) {
                bent(entry.column) += level * entry.p + slope * entry.u;
            }
        }
        return diagonal.cwiseProduct(v) - bent / static_cast<double>(rows_.size());
    };
    return conjugateGradients(times, diagonal, gradient, 0.02, 100, stop).x;
}

} // namespace ballast
