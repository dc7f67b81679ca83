#include "core/numeric/clustering.h"

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/lists.h"

#include <algorithm>

namespace ballast {
namespace {

constexpr double unreachable = std::numeric_limits<double>::infinity();

Matrix distancesBetween(const Matrix& points, const std::stop_token& stop) {
    Matrix distance(points.rows(), points.rows());
    for (Index i = 0; i < points.rows(); ++i) {
        throwIfCancelled(stop);
        distance.row(i) = (points.rowwise() - points.row(i)).rowwise().norm().transpose();
        distance(i, i) = unreachable;
    }
    return distance;
}

} // namespace

// The nearest-neighbour chain: follow nearest clusters until two point at each other, and merge
// those. Merging never brings a cluster closer, so one with nothing in reach is final. O(n²).
Indices clusterByAverageLinkage(const Matrix& points, double threshold,
                                const std::stop_token& stop) {
    const Index n = points.rows();
    limits::checkMemory(static_cast<double>(n * n), "clustering the minority",
                        "use fewer rows or another method");
    Matrix distance = distancesBetween(points, stop);
    Vector size = Vector::Ones(n);
    Indices mergedInto = indexRange(0, n);
    const auto retire = [&](Index cluster) {
        distance.col(cluster).setConstant(unreachable);
        size(cluster) = 0;
    };

    Indices chain;
    for (Index start = 0; start < n;) {
        throwIfCancelled(stop);
        if (chain.empty() && size(start) == 0) {
            ++start;
            continue;
        }
        if (chain.empty()) {
            chain.push_back(start);
        }
        const Index tip = chain.back();
        Index nearest = 0;
        const double gap = distance.row(tip).minCoeff(&nearest);
        if (gap > threshold || gap == unreachable) {
            retire(tip);
            chain.pop_back();
        } else if (chain.size() > 1 && distance(tip, chain.end()[-2]) <= gap) {
            const Index kept = std::min(tip, chain.end()[-2]);
            const Index gone = std::max(tip, chain.end()[-2]);
            chain.resize(chain.size() - 2);
            const double share = size(gone) / (size(kept) + size(gone));
            const RowVector merged = (1 - share) * distance.row(kept) + share * distance.row(gone);
            distance.row(kept) = merged;
            distance.col(kept) = merged.transpose();
            size(kept) += size(gone);
            mergedInto[gone] = kept;
            retire(gone);
        } else {
            chain.push_back(nearest);
        }
    }

    Indices cluster(n);
    Index count = 0;
    for (Index i = 0; i < n; ++i) {
        cluster[i] = mergedInto[i] == i ? count++ : cluster[mergedInto[i]];
    }
    return cluster;
}

} // namespace ballast
