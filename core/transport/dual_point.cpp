#include "core/transport/dual_point.h"

#include "core/base/errors.h"
#include "core/transport/row_tilt.h"

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

constexpr double lowestMass = 1e-25;
constexpr double endless = std::numeric_limits<double>::infinity();

} // namespace

DualPoint::DualPoint(Matrix cost, double factor, const Vector& mass, const Vector& scores,
                     double softness, std::stop_token stop)
    : logits_(cost.rows(), cost.cols()), blocks_(cost.rows(), cost.cols()),
      mass_(mass.cwiseMax(lowestMass)), potentials_(mass_.array().log()), scores_(scores),
      softness_(softness), stop_(std::move(stop)), targets_(Vector::Zero(cost.rows())),
      logSums_(targets_), rowScores_(targets_), rowStiffness_(targets_) {
    const RowVector logMass = mass_.array().log();
    blocks_.run([&](Index /*block*/, Index first, Index end) {
        for (Index row = first; row < end; ++row) {
            logits_.padded().row(row).head(columns()) = factor * cost.row(row) + logMass;
            std::fill(logits_[row] + columns(), logits_[row + 1], -endless);
        }
    });
    cost.resize(0, 0);
    weights_ = {rows(), columns()};
}

Matrix DualPoint::takeWeights() {
    logits_ = {};
    Matrix plan = largeMatrix(rows(), columns());
    blocks_.run([&](Index /*block*/, Index first, Index end) {
        plan.middleRows(first, end - first) = weights().middleRows(first, end - first);
    });
    weights_ = {};
    return plan;
}

void DualPoint::catchUp(Index row) {
    if (owed_.tilts.size() > 0) {
        kernels::shift(logits_[row], owed_.step[0], scoreData(), owed_.tilts(row),
                       owed_.logSums(row), logits_.width());
    }
}

Vector DualPoint::meanOverRows(const std::function<void(Index, Index, double*)>& addRows) const {
    PaddedRows sums(blocks_.count(), columns());
    sums.padded().setZero();
    blocks_.run([&](Index block, Index first, Index end) { addRows(first, end, sums[block]); });
    return sums.values().colwise().sum() / static_cast<double>(rows());
}

/// Solves pᵢ·s = hᵢ/κ for the tilt, the change in hᵢ/ε.
void DualPoint::solveRow(Index row, double precision) {
    const TiltedRow<double> tilted{logits_[row],    step_[0],      scoreData(),
                                   logits_.width(), targets_(row), softness_};
    const kernels::Moments moments = tilted.solve(tilts_(row), precision, weights_[row]);
    logSums_(row) = moments.logSum;
    if (hasScores()) {
        rowScores_(row) = moments.mean;
        rowStiffness_(row) = moments.variance + softness_;
    }
}

double DualPoint::tryStep(const Vector& step, const Vector& tiltGuess, double precision) {
    step_ = PaddedRows(step);
    tilts_ = tiltGuess;
    received_ = meanOverRows([&](Index first, Index end, double* sum) {
        for (Index row = first; row < end; ++row) {
            throwIfCancelled(stop_);
            catchUp(row);
            solveRow(row, precision);
            kernels::accumulate(weights_[row], sum, weights_.width());
        }
    });
    owed_ = {};
    // The dual is μ⁺·g − meanᵢ(ε·logsumexpᵢ + hᵢ²/2κ), and the accepted point has logsumexp 0.
    const auto tilts = tilts_.array();
    return mass_.dot(step) - logSums_.mean() -
           (tilts * (targets_.array() + softness_ / 2 * tilts)).mean();
}

void DualPoint::accept() {
    potentials_ += step_.values().transpose();
    owed_ = {std::move(step_), tilts_, logSums_};
    targets_ += softness_ * tilts_;
}

void DualPoint::sharpen(double factor) {
    // The share ε·log μ⁺ of g shrinks with ε. The rest of g stays as it is.
    const RowVector lost = (factor - 1) * mass_.array().log();
    blocks_.run([&](Index /*block*/, Index first, Index end) {
        for (Index row = first; row < end; ++row) {
            catchUp(row);
            auto logits = logits_.padded().row(row).head(columns());
            logits = factor * logits - lost;
        }
    });
    owed_ = {};
    potentials_ = factor * potentials_ - lost.transpose();
    softness_ /= factor;
}

Vector DualPoint::bend(const Vector& v) const {
    const PaddedRows direction(v);
    return meanOverRows([&](Index first, Index end, double* sum) {
        for (Index row = first; row < end; ++row) {
            kernels::bend(weights_[row], direction[0], scoreData(), rowScores_(row),
                          rowStiffness_(row), sum, weights_.width());
        }
    });
}

} // namespace ballast
