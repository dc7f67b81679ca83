#include "core/transport/newton_system.h"

#include "core/base/errors.h"
#include "core/numeric/conjugate_gradients.h"
#include "core/numeric/products.h"
#include "core/transport/thin_product.h"

namespace ballast {

NewtonSystem::NewtonSystem(const DualPoint& point, double caution, std::stop_token stop)
    : point_(point), stop_(std::move(stop)), gradient_(point.mass() - point.received()),
      ridge_(caution * gradient_.cwiseAbs() +
             (caution * point.marginalError() + 1e-15) * point.mass()) {}

NewtonSystem::NewtonSystem(const DualPoint& point, Vector gradient, double damping,
                           std::stop_token stop)
    : point_(point), stop_(std::move(stop)), gradient_(std::move(gradient)),
      ridge_(damping * point.mass()) {}

Vector NewtonSystem::tiltsAfter(const Vector& step) const {
    if (!point_.hasScores()) {
        return Vector::Zero(point_.rows());
    }
    Matrix steps(step.size(), 2);
    steps << step.cwiseProduct(point_.scores()), step;
    const Matrix means = ThinProduct(steps).of(point_.weights());
    return (means.col(0) - point_.rowScores().cwiseProduct(means.col(1)))
        .cwiseQuotient(point_.rowStiffness());
}

Vector NewtonSystem::times(const Vector& direction) const {
    return (point_.received() + ridge_).cwiseProduct(direction) - point_.bend(direction);
}

std::optional<Vector> NewtonSystem::solveIteratively(double tolerance, Index mostIterations,
                                                     bool settle) const {
    IterativeSolution step =
        conjugateGradients([this](const Vector& v) { return times(v); }, point_.received() + ridge_,
                           gradient_, tolerance, mostIterations, stop_);
    return step.converged || settle ? std::optional(std::move(step.x)) : std::nullopt;
}

/// Takes pᵢpᵢᵀ + uᵢuᵢᵀ/stiffnessᵢ from the upper triangle, for each of the rows. Sparse ones go
/// entry by entry, and dense ones in batches.
void NewtonSystem::subtractRows(Index first, Index end, Matrix& upper) const {
    constexpr double negligible = 1e-16;
    const Index n = point_.columns();
    const Index perRow = point_.hasScores() ? 2 : 1;
    Matrix batch(perRow * std::min<Index>(end - first, 192), n);
    Index filled = 0;
    Indices support(n);
    Vector u = Vector::Zero(n);
    for (Index i = first; i < end; ++i) {
        throwIfCancelled(stop_);
        const auto p = point_.weights().row(i);
        Index count = 0;
        for (Index j = 0; j < n; ++j) {
            support[count] = j;
            count += static_cast<Index>(p(j) > negligible);
        }
        if (point_.hasScores()) {
            u = p.transpose().array() * (point_.scores().array() - point_.rowScores()(i)) *
                (1 / std::sqrt(point_.rowStiffness()(i)));
        }
        if (5 * count > n) {
            batch.row(filled + perRow - 1) = u;
            batch.row(filled) = p;
            filled += perRow;
            count = 0;
        }
        for (Index a = 0; a < count; ++a) {
            const Index j = support[a];
            for (Index b = a + 1; b < count; ++b) {
                upper(j, support[b]) -= p(j) * p(support[b]) + u(j) * u(support[b]);
            }
        }
        if (filled == batch.rows() || i + 1 == end) {
            subtractGram(batch.topRows(std::exchange(filled, 0)), upper);
        }
    }
}

Matrix NewtonSystem::upperTriangle() const {
    const Index n = point_.columns();
    // Each block needs a matrix of its own, which must be small beside its rows.
    const RowBlocks blocks(point_.rows(), std::min(n / 2, 40'000 / n));
    std::vector<Matrix> parts(blocks.count());
    blocks.run([&](Index block, Index first, Index end) {
        subtractRows(first, end, parts[block].setZero(n, n));
    });
    Matrix upper = std::move(parts[0]);
    std::for_each(parts.begin() + 1, parts.end(), [&](const Matrix& part) { upper += part; });
    // The Hessian's rows sum to zero. That gives the diagonal without the cancellation in p − p².
    Vector diagonal = ridge_;
    for (Index j = 0; j < n; ++j) {
        auto right = upper.row(j).tail(n - j - 1);
        right *= 1 / static_cast<double>(point_.rows());
        diagonal(j) -= right.sum();
        diagonal.tail(n - j - 1) -= right.transpose();
    }
    upper.diagonal() = diagonal;
    return upper;
}

Vector NewtonSystem::solveDirectly() const {
    Matrix upper = upperTriangle();
    const Vector scale = point_.mass().cwiseMax(point_.received());
    Vector step = gradient_;
    // Rounding can leave the matrix a hair short of positive definite.
    for (double extra = 1e-14; !solveByCholesky(upper, step) && extra <= 1; extra *= 100) {
        upper.diagonal() += extra * scale;
    }
    return step;
}

} // namespace ballast
