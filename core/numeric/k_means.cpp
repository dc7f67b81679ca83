#include "core/numeric/k_means.h"

#include "core/base/errors.h"
#include "core/base/lists.h"
#include "core/numeric/neighbours.h"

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

/// Each point's nearest centre. Hamerly's bounds spare most points the search once the centres
/// slow down.
class NearestCentres {
public:
    NearestCentres(const Matrix& points, Index k)
        : count_(points.rows()), all_(count_ + k, points.cols()),
          centres_(indexRange(count_, count_ + k)), own_(count_), leads_(count_, -1) {
        all_.topRows(count_) = points;
        all_.bottomRows(k).setZero();
    }

    const Indices& moveTo(const Matrix& centres, const std::stop_token& stop) {
        const Vector moves = (centres - all_.bottomRows(centres.rows())).rowwise().norm();
        const double furthest = moves.maxCoeff();
        all_.bottomRows(centres.rows()) = centres;
        Indices unsure;
        for (Index row = 0; row < count_; ++row) {
            leads_[row] -= (moves(own_[row]) + furthest) * (1 + 1e-9);
            if (leads_[row] <= 0) {
                unsure.push_back(row);
            }
        }
        centres.rows() <= 32 ? measureAll(unsure) : search(unsure, stop);
        return own_;
    }

private:
    double squaredDistance(Index row, Index centre) const {
        return (all_.row(centre) - all_.row(row)).squaredNorm();
    }

    void measureAll(const Indices& rows) {
        for (const Index row : rows) {
            double best = std::numeric_limits<double>::infinity();
            double second = best;
            for (const Index centre : centres_) {
                const double distance = squaredDistance(row, centre);
                own_[row] = distance < best ? centre - count_ : own_[row];
                second = std::min(second, std::max(best, distance));
                best = std::min(best, distance);
            }
            leads_[row] = std::sqrt(second) - std::sqrt(best);
        }
    }

    void search(const Indices& rows, const std::stop_token& stop) {
        const std::vector<Indices> nearest = nearestNeighbours(all_, rows, centres_, 2, stop);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            own_[rows[i]] = nearest[i][0] - count_;
            leads_[rows[i]] = std::sqrt(squaredDistance(rows[i], nearest[i][1])) -
                              std::sqrt(squaredDistance(rows[i], nearest[i][0]));
        }
    }

    Index count_;
    /// The points, then the centres.
    Matrix all_;
    Indices centres_;
    Indices own_;
    /// By point: how much nearer its own centre is than any other, at least.
    std::vector<double> leads_;
};

} // namespace

std::vector<Indices> clusterByKMeans(const Matrix& points, Index k, Seed seed,
                                     const std::stop_token& stop) {
    constexpr int mostRounds = 100;
    std::vector<Indices> clusters = spreadStarts(points, k, seed, stop);
    std::vector<Indices> before(k);
    NearestCentres nearest(points, k);
    Matrix centres(k, points.cols());
    for (int round = 0; round < mostRounds && clusters != before; ++round) {
        throwIfCancelled(stop);
        for (Index c = 0; c < k; ++c) {
            if (clusters[c] != before[c]) {
                centres.row(c) = meanRow(selectRows(points, clusters[c]));
            }
            before[c].clear();
        }
        clusters.swap(before);
        for (Index row = 0; const Index centre : nearest.moveTo(centres, stop)) {
            clusters[centre].push_back(row++);
        }
        for (Index c = 0; c < k; ++c) {
            if (clusters[c].empty()) {
                clusters[c] = {before[c][0]};
            }
        }
    }
    return clusters;
}

} // namespace ballast
