#include "core/classify/neighbour_vote.h"

#include "core/numeric/neighbours.h"
#include "core/numeric/products.h"

#include <algorithm>

namespace ballast {
namespace {

double lead(const NeighbourVote& vote, Index minority) {
    const double ayes = vote.weights.minority * static_cast<double>(minority);
    const double noes = vote.weights.majority * static_cast<double>(vote.k - minority);
    return std::abs(ayes - noes) <= 1e-12 * ayes ? 0 : ayes / (ayes + noes) - 0.5;
}

} // namespace

Vector NeighbourVote::scores(const Matrix& points, const std::stop_token& stop) const {
    const Dataset all =
        voters.withMinority(map.size() > 0 ? productWithTransposed(points, map) : points);
    Indices queries = all.allRows();
    queries.erase(queries.begin(), queries.begin() + voters.points.rows());
    Vector leads(points.rows());
    std::ranges::transform(nearestNeighbours(all.points, queries, voters.allRows(), k, stop),
                           leads.begin(), [this](const Indices& nearest) {
                               return lead(*this, std::ranges::count_if(nearest, [this](Index row) {
                                   return voters.isMinority[row];
                               }));
                           });
    return leads;
}

Index NeighbourVote::quorum() const {
    Index minority = 1;
    while (lead(*this, minority) <= 0) {
        ++minority;
    }
    return minority;
}

NeighbourVote trainVote(Dataset data, Index k, ClassWeights weights, const Matrix& map) {
    if (map.size() > 0) {
        data.points = productWithTransposed(data.points, map);
    }
    k = std::min(k, data.points.rows());
    return {std::move(data), k, weights, map};
}

} // namespace ballast
