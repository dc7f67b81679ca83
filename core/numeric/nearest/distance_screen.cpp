#include "core/numeric/nearest/distance_screen.h"

#include "core/base/errors.h"
#include "core/numeric/nearest/screen_kernel.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <utility>

namespace ballast {
namespace {

/// The largest value is scaled to this, and one under its inverse counts as 0. Then no product
/// overflows, and none is denormal, which would be a hundred times slower.
constexpr double largestScaled = 1e15;

/// In steps of the golden ratio. Were sorted rows taken in order, each would be the nearest so far.
Indices scrambled(const Indices& rows) {
    const Index count = std::ssize(rows);
    Index step = std::lround(0.618 * static_cast<double>(count));
    while (std::gcd(step, count) > 1) {
        --step;
    }
    Indices result(count);
    Index place = 0;
    for (Index& row : result) {
        row = rows[place];
        place += place + step < count ? step : step - count;
    }
    return result;
}

/// By counting, which has no branch to mispredict. The least is the first.
double nthLeast(const std::array<float, QueryGroup::mostLanes>& values, Index n) {
    std::array<int, QueryGroup::mostLanes> upTo{};
    for (const float other : values) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            upTo[i] += static_cast<int>(other <= values[i]);
        }
    }
    float least = INFINITY;
    for (std::size_t i = 0; i < values.size(); ++i) {
        least = std::min(least, upTo[i] >= n ? values[i] : INFINITY);
    }
    return least;
}

} // namespace

struct DistanceScreen::Asking {
    QueryGroup group;
    /// The place of its first query in the scan.
    Index first = 0;
    std::array<double, QueryGroup::size> norms{};
    std::vector<float> factors;
};

DistanceScreen::DistanceScreen(const Matrix& points, const Indices& queries,
                               const Indices& candidates)
    : points_(points), candidates_(scrambled(candidates)),
      origin_(points.row(candidates.empty() ? 0 : candidates[0])),
      rounding_(1.3e-7 * static_cast<double>(points.cols() + 8)), lanes_(tileLanes()),
      tileCount_((std::ssize(candidates) + lanes_ - 1) / lanes_),
      tiles_(tileCount_ * lanes_ * (points.cols() + 1)) {
    RowVector largest = RowVector::Constant(points.cols(), 1e-130);
    for (const Indices* const rows : {&queries, &candidates}) {
        for (const Index row : *rows) {
            largest = largest.cwiseMax((points.row(row) - origin_).cwiseAbs());
        }
    }
    scale_ = largestScaled / largest.maxCoeff();
    for (Index tile = 0, place = 0; tile < tileCount_; ++tile) {
        float* const values = &tiles_[tile * lanes_ * (points.cols() + 1)];
        for (Index lane = 0; lane < lanes_; ++lane, ++place) {
            // The padding is NaN, which is within no limit.
            values[lane] = place < std::ssize(candidates_)
                               ? static_cast<float>(
                                     convert(candidates_[place], 1, values + lanes_ + lane, lanes_))
                               : NAN;
        }
    }
}

double DistanceScreen::convert(Index row, float factor, float* features, Index stride) const {
    double norm = 0;
    for (Index k = 0; k < points_.cols(); ++k) {
        const double value = scale_ * (points_(row, k) - origin_(k));
        features[k * stride] =
            std::abs(value) < 1 / largestScaled ? 0 : factor * static_cast<float>(value);
        norm += value * value;
    }
    return (1 - rounding_) * norm;
}

float DistanceScreen::limitOf(double reach, double norm) const {
    return static_cast<float>(
        std::min((1 + rounding_) * scale_ * scale_ * reach - norm + 1e-15, 3e38));
}

bool DistanceScreen::isWorthThreads(Index queries) const {
    return queries * (std::ssize(tiles_) + 50'000) > 30'000'000;
}

void DistanceScreen::scanTiles(Index first, Index end, Asking& asking, const OnNear& onNear) const {
    QueryGroup& group = asking.group;
    for (Index tile = first;
         (tile = firstNearTile(tiles_.data(), tile, end, points_.cols(), group)) < end; ++tile) {
        // A bit for each lane of four queries at a time, which spares most tests of an empty one.
        for (Index half = 0; half < QueryGroup::size; half += 4) {
            std::uint64_t bits = 0;
            for (Index i = 0; i < 4; ++i) {
                const auto& within = group.within[half + i];
                bits |= static_cast<std::uint64_t>(within[0] | within[1] << 8) << (16 * i);
            }
            for (; bits != 0; bits &= bits - 1) {
                const Index i = half + std::countr_zero(bits) / 16;
                const Index lane = std::countr_zero(bits) % 16;
                if (group.found[i][lane] <= group.limits[i]) {
                    group.limits[i] =
                        limitOf(onNear(asking.first + i, candidates_[tile * lanes_ + lane]),
                                asking.norms[i]);
                }
            }
        }
    }
}

std::vector<DistanceScreen::Asking> DistanceScreen::groupsOf(std::span<const Index> queries) const {
    constexpr Index size = QueryGroup::size;
    std::vector<Asking> groups((queries.size() + size - 1) / size);
    for (Index first = 0; Asking & asking : groups) {
        asking.first = std::exchange(first, first + size);
        asking.factors.resize(size * points_.cols());
        asking.group.factors = asking.factors.data();
        asking.group.limits.fill(NAN);
        for (Index i = 0; i < std::min(size, std::ssize(queries) - asking.first); ++i) {
            asking.norms[i] = convert(queries[asking.first + i], -2, &asking.factors[i], size);
        }
    }
    return groups;
}

// Some of the candidates are dealt into 16 heaps. The nearest of each heap are 16 candidates.
std::vector<double> DistanceScreen::reachesFor(std::span<const Index> queries, Index count) const {
    constexpr Index heaps = QueryGroup::mostLanes;
    std::vector<double> reaches(queries.size(), HUGE_VAL);
    const Index parts = heaps / lanes_;
    const Index tiles =
        std::min(std::ssize(candidates_), 2048 + std::ssize(candidates_) / 16) / heaps;
    if (count > heaps || tiles == 0) {
        return reaches;
    }
    for (Asking& asking : groupsOf(queries)) {
        std::array<std::array<float, heaps>, QueryGroup::size> least{};
        for (Index part = 0; part < parts; ++part) {
            leastOfTiles(tiles_.data(), part * tiles, (part + 1) * tiles, points_.cols(),
                         asking.group);
            for (Index i = 0; i < QueryGroup::size; ++i) {
                std::copy_n(asking.group.found[i].begin(), lanes_, &least[i][part * lanes_]);
            }
        }
        for (Index i = 0; i < std::min(QueryGroup::size, std::ssize(queries) - asking.first); ++i) {
            // Rounding took off at most twice its share of |q|² + |c|², and |c|² ≤ 2|q|² + 2|q −
            // c|².
            const double rough = std::max(nthLeast(least[i], count) + asking.norms[i], 0.0);
            reaches[asking.first + i] =
                (rough + 8 * rounding_ * (rough + asking.norms[i]) + 1e-15) / scale_ / scale_;
        }
    }
    return reaches;
}

void DistanceScreen::scan(std::span<const Index> queries, std::span<const double> reaches,
                          const OnNear& onNear, const std::stop_token& stop) const {
    const Index features = points_.cols();
    std::vector<Asking> groups = groupsOf(queries);
    for (Index place = 0; place < std::ssize(queries); ++place) {
        Asking& asking = groups[place / QueryGroup::size];
        const Index i = place - asking.first;
        asking.group.limits[i] = limitOf(reaches[place], asking.norms[i]);
    }
    // So many tiles stay in the cache while each group passes over them.
    const Index run = 6000 / (lanes_ * (features + 1)) + 1;
    for (Index first = 0; first < tileCount_; first += run) {
        throwIfCancelled(stop);
        for (Asking& asking : groups) {
            scanTiles(first, std::min(first + run, tileCount_), asking, onNear);
        }
    }
}

} // namespace ballast
