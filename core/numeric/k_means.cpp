#include "core/numeric/k_means.h"

#include "core/base/errors.h"
#include "core/numeric/neighbours.h"

#include <numeric>

namespace ballast {
namespace {

/// Each start is drawn in proportion to its squared distance from the nearest one before.
std::vector<Indices> spreadStarts(const Matrix& points, Index k, Seed seed,
                                  const std::stop_token& stop) {
    Random random(seed, "k-means");
    std::vector<Indices> starts{{random.below(points.rows())}};
    Vector gaps = Vector::Constant(points.rows(), std::numeric_limits<double>::infinity());
    while (std::ssize(starts) < k) {
        throwIfCancelled(stop);
        gaps = gaps.cwiseMin(
            (points.rowwise() - points.row(starts.back()[0])).rowwise().squaredNorm());
        Index row = 0;
        for (double left = random.uniform() * gaps.sum() - gaps(0);
             left > 0 && row + 1 < points.rows(); left -= gaps(row)) {
            ++row;
        }
        starts.push_back({row});
    }
    return starts;
}

Indices rowsFrom(Index first, Index count) {
    Indices rows(count);
    std::iota(rows.begin(), rows.end(), first);
    return rows;
}

} // namespace

std::vector<Indices> clusterByKMeans(const Matrix& points, Index k, Seed seed,
                                     const std::stop_token& stop) {
    constexpr int mostRounds = 100;
    const Index n = points.rows();
    std::vector<Indices> clusters = spreadStarts(points, k, seed, stop);
    Matrix withCentres(n + k, points.cols());
    withCentres.topRows(n) = points;
    for (int round = 0; round < mostRounds; ++round) {
        for (Index c = 0; c < k; ++c) {
            withCentres.row(n + c) = meanRow(selectRows(points, clusters[c]));
        }
        const std::vector<Indices> nearest =
            nearestNeighbours(withCentres, rowsFrom(0, n), rowsFrom(n, k), 1, stop);
        std::vector<Indices> next(k);
        for (Index row = 0; row < n; ++row) {
            next[nearest[row][0] - n].push_back(row);
        }
        for (Index c = 0; c < k; ++c) {
            if (next[c].empty()) {
                next[c] = {clusters[c][0]};
            }
        }
        if (std::exchange(clusters, next) == next) {
            break;
        }
    }
    return clusters;
}

} // namespace ballast
