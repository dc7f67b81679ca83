#include "core/samplers/smote/position_loss.h"

#include "core/base/lists.h"
#include "core/data/dataset.h"
#include "core/numeric/neighbours.h"

namespace ballast {

PositionLoss::PositionLoss(const Dataset& mapped, const Indices& from, const Indices& to,
                           const Vector& start, Weights weights, const std::stop_token& stop)
    : centre_(weights.centre) {
    constexpr Index pairs = 3;
    const Matrix origins = selectRows(mapped.points, from);
    const Matrix ways = selectRows(mapped.points, to) - origins;
    const Dataset all = mapped.withMinority(origins + start.asDiagonal() * ways);
    const Indices synthetic = indexRange(mapped.points.rows(), all.points.rows());

    const auto addHinges = [&](const Indices& rows, double level, double sign, double weight) {
        const std::vector<Indices> nearest =
            nearestNeighbours(all.points, synthetic, rows, pairs, stop);
        for (Index i = 0; i < origins.rows(); ++i) {
            for (const Index row : nearest[i]) {
                const auto offset = origins.row(i) - mapped.points.row(row);
                hinges_.push_back({i, ways.row(i).squaredNorm(), ways.row(i).dot(offset),
                                   offset.squaredNorm() - level, sign,
                                   weight / static_cast<double>(nearest[i].size())});
            }
        }
    };
    addHinges(mapped.minorityRows(), 1, 1, weights.pull);
    addHinges(mapped.majorityRows(), 1 + weights.margin, -1, weights.push);
}

double PositionLoss::operator()(const Vector& positions, Vector& gradient) const {
    gradient = 2 * centre_ * (positions.array() - 0.5);
    double loss = centre_ * (positions.array() - 0.5).square().sum();
    for (const Hinge& hinge : hinges_) {
        const double alpha = positions(hinge.point);
        const double excess =
            hinge.sign * ((hinge.square * alpha + 2 * hinge.cross) * alpha + hinge.rest);
        if (excess > 0) {
            loss += hinge.weight * excess;
            gradient(hinge.point) +=
                hinge.weight * hinge.sign * 2 * (hinge.square * alpha + hinge.cross);
        }
    }
    gradient /= static_cast<double>(positions.size());
    return loss / static_cast<double>(positions.size());
}

} // namespace ballast
