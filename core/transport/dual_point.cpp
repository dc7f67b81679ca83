#include "core/transport/dual_point.h"

#include "core/base/errors.h"

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

/// Weights stop at e⁻⁸⁰ of their row's largest. Smaller ones change no sum, and their products
/// would be denormal, which is a hundred times slower.
constexpr double lowestLogit = -80;
constexpr double lowestMass = 1e-25;

} // namespace

DualPoint::DualPoint(Matrix logits, const Vector& mass, const Vector& scores, double softness,
                     std::stop_token stop)
    : logits_(std::move(logits)), weights_(logits_.rows(), logits_.cols()),
      mass_(mass.cwiseMax(lowestMass)), logMass_(mass_.array().log()), scores_(scores),
      softness_(softness), stop_(std::move(stop)), targets_(Vector::Zero(logits_.rows())),
      logSums_(targets_), rowScores_(targets_), rowStiffness_(targets_) {
    logits_.rowwise() += logMass_;
}

/// Fills one row of weights, and returns the logarithm of its normaliser.
double DualPoint::softmaxRow(Index row, double tilt) {
    auto weights = weights_.row(row);
    if (hasScores()) {
        weights = logits_.row(row) + (step_ - tilt * scores_).transpose();
    } else {
        weights = logits_.row(row) + step_.transpose();
    }
    const double top = weights.maxCoeff();
    weights = (weights.array() - top).max(lowestLogit).exp();
    const double sum = weights.sum();
    weights *= 1 / sum;
    return top + std::log(sum);
}

/// Solves pᵢ·s = hᵢ/κ for the tilt, the change in hᵢ/ε. The left side falls as the tilt grows and
/// the right side rises, so Newton's method is safe inside a shrinking bracket.
void DualPoint::solveRow(Index row, double precision) {
    constexpr int mostIterations = 100;
    double low = -std::numeric_limits<double>::infinity();
    double high = -low;
    double reach = 4;
    double& tilt = tilts_(row);
    for (int iteration = 1;; ++iteration) {
        logSums_(row) = softmaxRow(row, tilt);
        const auto weights = weights_.row(row).transpose().array();
        const double score = (weights * scores_.array()).sum();
        rowScores_(row) = score;
        rowStiffness_(row) = (weights * (scores_.array() - score).square()).sum() + softness_;
        const double residual = score - targets_(row) - softness_ * tilt;
        const double change = residual / rowStiffness_(row);
        if (std::abs(change) <= precision || std::abs(residual) <= 1e-14 ||
            iteration == mostIterations) {
            return;
        }
        (residual > 0 ? low : high) = tilt;
        const double next = tilt + std::clamp(change, -reach, reach);
        if (next == tilt) {
            return;
        }
        // A step across most of the bracket is how Newton's method cycles on a sigmoid.
        const bool inside = std::abs(next - tilt) < 0.7 * (high - low);
        tilt = inside ? next : (low + high) / 2;
        reach *= 3;
    }
}

double DualPoint::tryStep(const Vector& step, const Vector& tiltGuess, double precision) {
    step_ = step;
    tilts_ = tiltGuess;
    received_.setZero(mass_.size());
    for (Index row = 0; row < logits_.rows(); ++row) {
        throwIfCancelled(stop_);
        if (hasScores()) {
            solveRow(row, precision);
        } else {
            logSums_(row) = softmaxRow(row, 0);
        }
        received_ += weights_.row(row).transpose();
    }
    received_ /= static_cast<double>(logits_.rows());
    // The dual is μ⁺·g − meanᵢ(ε·logsumexpᵢ + hᵢ²/2κ), and the accepted point has logsumexp 0.
    const auto tilts = tilts_.array();
    return mass_.dot(step_) - logSums_.mean() -
           (tilts * (targets_.array() + softness_ / 2 * tilts)).mean();
}

void DualPoint::accept() {
    for (Index row = 0; row < logits_.rows(); ++row) {
        auto logits = logits_.row(row).transpose();
        if (hasScores()) {
            logits += step_ - tilts_(row) * scores_;
        } else {
            logits += step_;
        }
        logits.array() -= logSums_(row);
    }
    targets_ += softness_ * tilts_;
}

void DualPoint::sharpen(double factor) {
    // The share ε·log μ⁺ of g shrinks with ε. The rest of g stays as it is.
    logits_ = (factor * logits_).rowwise() - (factor - 1) * logMass_;
    softness_ /= factor;
}

} // namespace ballast
