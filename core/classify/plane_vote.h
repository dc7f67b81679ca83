#pragma once

#include <memory>

namespace ballast {

struct NeighbourVote;
struct Plane;

/// A k-NN classifier on the points of a plane, in a form whose boundary can be traced.
///
/// The minority wins where its q-th nearest point is closer than the majority's (k − q + 1)-th, q
/// being the quorum. The difference of those distances is continuous, and zero on the boundary.
class PlaneVote {
public:
    /// The plane lies in the space that the vote takes points from.
    PlaneVote(const NeighbourVote& vote, const Plane& plane);
    ~PlaneVote();

    /// Positive is minority.
    double at(double x, double y) const;
    /// `at` changes by no more than this for a step of 1.
    double steepest() const;

private:
    struct Trees;
    std::unique_ptr<Trees> trees_;
};

} // namespace ballast
