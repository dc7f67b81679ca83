#include "core/classify/neighbour_vote.h"

#include "core/base/lists.h"
#include "core/classify/flattened.h"
#include "core/numeric/kd_tree.h"
#include "core/numeric/neighbours.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <fmt/format.h>

namespace ballast {
namespace {

double lead(const NeighbourVote& vote, Index minority) {
    const double ayes = vote.weights.minority * static_cast<double>(minority);
    const double noes = vote.weights.majority * static_cast<double>(vote.k - minority);
    return std::abs(ayes - noes) <= 1e-12 * ayes ? 0 : ayes / (ayes + noes) - 0.5;
}

/// A k-NN classifier on the points of a plane.
///
/// The minority wins where its q-th nearest point is closer than the majority's (k − q + 1)-th, q
/// being the quorum for the level. The difference of those distances is continuous, and zero on the
/// boundary.
class PlaneVote : public PlaneScores {
public:
    PlaneVote(const NeighbourVote& vote, const Flattened& voters)
        : PlaneScores(vote.shared_from_this()), toFoot_(voters.toFoot),
          minority_(voters.points, vote.voters.minorityRows()),
          majority_(voters.points, vote.voters.majorityRows()) {}

    double above(double level, double x, double y) const override {
        const auto& vote = static_cast<const NeighbourVote&>(model());
        const Index quorum = vote.quorum(level);
        if (quorum == 0 || quorum > vote.k) {
            return quorum == 0 ? 1e200 : -1e200;
        }
        const Eigen::Vector2d foot = toFoot_ * Eigen::Vector2d(x, y);
        const std::array<double, 3> query{foot(0), foot(1), 0};
        Shortlist ayes(quorum);
        Shortlist noes(vote.k - quorum + 1);
        minority_.search(query.data(), ayes);
        majority_.search(query.data(), noes);
        if (ayes.reach() == noes.reach()) {
            return ayes.entries().back() < noes.entries().back() ? 1e-300 : -1e-300;
        }
        // A class with too few points to win is infinitely far.
        return std::clamp(std::sqrt(noes.reach()) - std::sqrt(ayes.reach()), -1e200, 1e200);
    }

    double steepest() const override {
        const Eigen::Matrix2d gram = toFoot_.transpose() * toFoot_;
        return 2 *
               std::sqrt(gram.trace() / 2 + std::hypot((gram(0, 0) - gram(1, 1)) / 2, gram(0, 1)));
    }

private:
    Eigen::Matrix2d toFoot_;
    KdTree minority_;
    KdTree majority_;
};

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
    const Indices queries = indexRange(voters.points.rows(), all.points.rows());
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
    return std::make_shared<const PlaneVote>(*this, Flattened(voters.points, plane));
}

} // namespace ballast
