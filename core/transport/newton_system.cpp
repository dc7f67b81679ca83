#include "core/transport/newton_system.h"

#include "core/base/errors.h"

#include <Eigen/Cholesky>

namespace ballast {

NewtonSystem::NewtonSystem(const DualPoint& point, double caution, std::stop_token stop)
    : point_(point), stop_(std::move(stop)), gradient_(point.mass() - point.received()),
      ridge_(caution * gradient_.cwiseAbs() +
             (caution * point.marginalError() + 1e-15) * point.mass()) {}

Vector NewtonSystem::tiltsAfter(const Vector& step) const {
    const Matrix& weights = point_.weights();
    if (!point_.hasScores()) {
        return Vector::Zero(weights.rows());
    }
    const Vector scored = weights * step.cwiseProduct(point_.scores());
    return (scored - point_.rowScores().cwiseProduct(weights * step))
        .cwiseQuotient(point_.rowStiffness());
}

Vector NewtonSystem::times(const Vector& direction) const {
    const Matrix& weights = point_.weights();
    const Vector& scores = point_.scores();
    const Vector scored = point_.hasScores() ? direction.cwiseProduct(scores).eval() : Vector();
    Vector sum = Vector::Zero(direction.size());
    // Row by row, so that the plan passes through the cache once.
    for (Index i = 0; i < weights.rows(); ++i) {
        const auto row = weights.row(i).transpose();
        const double mean = row.dot(direction);
        if (point_.hasScores()) {
            const double score = point_.rowScores()(i);
            const double tilt = (row.dot(scored) - score * mean) / point_.rowStiffness()(i);
            sum.array() += row.array() * (mean - tilt * score + tilt * scores.array());
        } else {
            sum += mean * row;
        }
    }
    return (point_.received() + ridge_).cwiseProduct(direction) -
           sum / static_cast<double>(weights.rows());
}

std::optional<Vector> NewtonSystem::solveIteratively(double tolerance, Index mostIterations,
                                                     bool settle) const {
    const Vector preconditioner = (point_.received() + ridge_).cwiseInverse();
    Vector step = Vector::Zero(gradient_.size());
    Vector residual = gradient_;
    Vector direction = preconditioner.cwiseProduct(residual);
    double energy = residual.dot(direction);
    for (Index iteration = 0; iteration < mostIterations; ++iteration) {
        throwIfCancelled(stop_);
        const Vector image = times(direction);
        const double curvature = direction.dot(image);
        if (curvature <= 0) {
            break;
        }
        step += energy / curvature * direction;
        residual -= energy / curvature * image;
        if (residual.lpNorm<1>() <= tolerance * gradient_.lpNorm<1>()) {
            return step;
        }
        const double previous = std::exchange(energy, residual.cwiseAbs2().dot(preconditioner));
        direction = preconditioner.cwiseProduct(residual) + energy / previous * direction;
    }
    return settle ? std::optional(step) : std::nullopt;
}

Eigen::MatrixXd NewtonSystem::lowerTriangle() const {
    constexpr double negligible = 1e-16;
    const Matrix& weights = point_.weights();
    const Index n = weights.cols();
    Eigen::MatrixXd lower = Eigen::MatrixXd::Zero(n, n);
    Indices support(n);
    Vector p(n);
    Vector u = Vector::Zero(n);
    for (Index i = 0; i < weights.rows(); ++i) {
        throwIfCancelled(stop_);
        p = weights.row(i).transpose();
        if (point_.hasScores()) {
            u = p.array() * (point_.scores().array() - point_.rowScores()(i)) /
                std::sqrt(point_.rowStiffness()(i));
        }
        support.clear();
        for (Index j = 0; j < n; ++j) {
            if (p(j) > negligible) {
                support.push_back(j);
            }
        }
        const bool dense = 3 * std::ssize(support) > n;
        for (auto j = support.begin(); j != support.end(); ++j) {
            if (dense) {
                const Index below = n - *j - 1;
                lower.col(*j).tail(below) -= p(*j) * p.tail(below) + u(*j) * u.tail(below);
                continue;
            }
            for (auto k = j + 1; k != support.end(); ++k) {
                lower(*k, *j) -= p(*j) * p(*k) + u(*j) * u(*k);
            }
        }
    }
    lower /= static_cast<double>(weights.rows());
    // The Hessian's rows sum to zero. That gives the diagonal without the cancellation in p − p².
    const Vector offDiagonal = lower.rowwise().sum() + lower.colwise().sum().transpose();
    lower.diagonal() = ridge_ - offDiagonal;
    return lower;
}

Vector NewtonSystem::solveDirectly() const {
    Eigen::MatrixXd lower = lowerTriangle();
    const Vector scale = point_.mass().cwiseMax(point_.received());
    // Rounding can leave the matrix a hair short of positive definite.
    for (double extra = 1e-14;; extra *= 100) {
        const Eigen::LLT<Eigen::MatrixXd> factors(lower);
        if (factors.info() == Eigen::Success || extra > 1) {
            return factors.solve(gradient_);
        }
        lower.diagonal() += extra * scale;
    }
}

} // namespace ballast
