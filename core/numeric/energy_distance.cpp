#include "core/numeric/energy_distance.h"

#include "core/base/progress.h"

#include <algorithm>

namespace ballast {
namespace {

double meanDistanceBetween(const Matrix& a, const Matrix& b, const std::stop_token& stop) {
    // By columns, so that the sums over a few features run along many points at once.
    const Eigen::MatrixXd others = b;
    double sum = 0;
    for (const auto& point : a.rowwise()) {
        throwIfCancelled(stop);
        sum += (others.rowwise() - point).rowwise().norm().mean();
    }
    return sum / static_cast<double>(a.rows());
}

} // namespace

double energyDistance(const Matrix& x, const Matrix& y, Index most, const std::stop_token& stop) {
    const Matrix a = selectRows(x, evenSample(x.rows(), most));
    const Matrix b = selectRows(y, evenSample(y.rows(), most));
    const double within = meanDistanceBetween(a, a, stop);
    const double energy =
        2 * meanDistanceBetween(a, b, stop) - within - meanDistanceBetween(b, b, stop);
    return within > 0 ? std::max(energy / within, 0.0) : 0;
}

} // namespace ballast
