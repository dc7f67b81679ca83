#pragma once

#include "core/numeric/matrix.h"

#include <functional>
#include <span>
#include <stop_token>

namespace ballast {

/// Finds the pairs of a query and a candidate that may lie within some reach of each other. It
/// takes |q − c|² as |q|² + |c|² − 2q·c in single precision, less all that rounding could have
/// added, so it misses no pair. The caller measures the few that pass.
class DistanceScreen {
public:
    /// How many queries are best scanned at once.
    static constexpr Index batch = 64;
    /// Is given a query's place in the scan and a candidate's row, and returns the query's reach.
    using OnNear = std::function<double(Index, Index)>;

    /// Of rows of the points, which must outlive it.
    DistanceScreen(const Matrix& points, const Indices& queries, const Indices& candidates);

    /// For some of the queries, with a squared reach for each. Scans may run at the same time.
    void scan(std::span<const Index> queries, std::span<const double> reaches, const OnNear& onNear,
              const std::stop_token& stop) const;
    /// For each of them, a squared reach that holds `count` candidates or more, and seldom many
    /// more.
    std::vector<double> reachesFor(std::span<const Index> queries, Index count) const;
    /// Whether a scan of so many queries takes longer than starting a thread.
    bool isWorthThreads(Index queries) const;

private:
    struct Asking;

    /// Writes the row's features `stride` apart, and returns the least that its |x|² can be.
    double convert(Index row, float factor, float* features, Index stride) const;
    std::vector<Asking> groupsOf(std::span<const Index> queries) const;
    float limitOf(double reach, double norm) const;
    void scanTiles(Index first, Index end, Asking& asking, const OnNear& onNear) const;

    const Matrix& points_;
    Indices candidates_;
    RowVector origin_;
    double scale_ = 1;
    /// The share of |q|² + |c|² by which a distance may be off.
    double rounding_;
    Index lanes_;
    Index tileCount_;
    std::vector<float> tiles_;
};

} // namespace ballast
