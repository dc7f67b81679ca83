#include "core/transport/heavy_entries.h"

#include "core/transport/conjugate_gradients.h"

namespace ballast {

void HeavyEntries::setRow(Index row, const Eigen::Ref<const RowVector>& weights, double share,
                          const double* scores, const kernels::Moments& moments, double softness) {
    constexpr Index run = 32;
    const double lightest = 1e-3 / share;
    const double give = scores ? 1 / std::sqrt(moments.variance + softness) : 0;
    std::vector<Entry>& entries = rows_[row];
    entries.clear();
    for (Index first = 0; first < weights.size(); first += run) {
        if (first + run <= weights.size() && weights.segment<run>(first).sum() < lightest) {
            continue;
        }
        for (Index j = first; j < std::min(first + run, weights.size()); ++j) {
            if (weights(j) >= lightest) {
                const double p = share * weights(j);
                entries.push_back(
                    {static_cast<int>(j), static_cast<float>(p),
                     static_cast<float>(scores ? give * p * (scores[j] - moments.mean) : 0)});
            }
        }
    }
}

// The light entries count only on the diagonal, which keeps the matrix positive definite.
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
