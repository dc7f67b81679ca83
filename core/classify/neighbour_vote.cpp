#include "core/classify/neighbour_vote.h"

#include "core/classify/plane_vote.h"
#include "core/numeric/neighbours.h"

#include <algorithm>
#include <fmt/format.h>

namespace ballast {
namespace {

double lead(const NeighbourVote& vote, Index minority) {
    const double ayes = vote.weights.minority * static_cast<double>(minority);
    const double noes = vote.weights.majority * static_cast<double>(vote.k - minority);
    return std::abs(ayes - noes) <= 1e-12 * ayes ? 0 : ayes / (ayes + noes) - 0.5;
}

} // namespace

NeighbourVote::NeighbourVote(Dataset data, Index wanted, ClassWeights classWeights)
    : voters(std::move(data)), k(std::min(wanted, voters.points.rows())), weights(classWeights) {
    if (k < wanted) {
        notes.push_back(
            Note::info("the classifier's k lowered to {0}: there are {0} points to vote", k));
    }
}

Vector NeighbourVote::scores(const Matrix& points, const std::stop_token& stop) const {
    const Dataset all = voters.withMinority(points);
    Indices queries = all.allRows();
    queries.erase(queries.begin(), queries.begin() + voters.points.rows());
    Vector leads(points.rows());
    std::ranges::transform(nearestNeighbours(all.points, queries, voters.allRows(), k, stop),
                           leads.begin(), [this](const Indices& nearest) {
                               return lead(*this, std::ranges::count_if(nearest, [this](Index row) {
                                   return voters.isMinority(row);
                               }));
                           });
    return leads;
}

Index NeighbourVote::quorum(double level) const {
    Index minority = 0;
    while (minority <= k && lead(*this, minority) <= level) {
        ++minority;
    }
    return minority;
}

SharedPlaneScores NeighbourVote::onPlane(const Plane& plane) const {
    return std::make_shared<const PlaneVote>(*this, plane);
}

} // namespace ballast
