#pragma once

#include "core/numeric/matrix.h"

#include <memory>
#include <stop_token>

namespace ballast {

/// For each query row, the k candidate rows nearest to it (or all, if there are fewer), nearest
/// first. A row is never its own neighbour, though its duplicates are. Ties go to the lower row.
std::vector<Indices> nearestNeighbours(const Matrix& points, const Indices& queries,
                                       const Indices& candidates, Index k,
                                       const std::stop_token& stop = {});

/// Likewise, the farthest, and farthest first.
std::vector<Indices> farthestNeighbours(const Matrix& points, const Indices& queries,
                                        const Indices& candidates, Index k,
                                        const std::stop_token& stop = {});

class KdTree;

/// For several searches among the same candidates. The points must outlive it.
class NeighbourIndex {
public:
    /// `queries` is about how many there will be in all, which decides whether a tree pays.
    NeighbourIndex(const Matrix& points, Indices candidates, Index queries);

    /// As `nearestNeighbours`, but without the rows that are marked as gone.
    std::vector<Indices> nearestTo(const Indices& queries, Index k,
                                   const std::stop_token& stop = {},
                                   const std::vector<bool>* gone = nullptr) const;

private:
    const Matrix& points_;
    Indices candidates_;
    std::shared_ptr<const KdTree> tree_;
};

} // namespace ballast
