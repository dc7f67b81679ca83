#include "core/numeric/conjugate_gradients.h"

#include "core/base/errors.h"

namespace ballast {

IterativeSolution conjugateGradients(const std::function<Vector(const Vector&)>& timesA,
                                     const Vector& diagonal, const Vector& b, double tolerance,
                                     Index mostIterations, const std::stop_token& stop) {
    const Vector preconditioner = diagonal.cwiseInverse();
    Vector x = Vector::Zero(b.size());
    Vector residual = b;
    Vector direction = preconditioner.cwiseProduct(residual);
    double energy = residual.dot(direction);
    for (Index iteration = 0; iteration < mostIterations; ++iteration) {
        throwIfCancelled(stop);
        const Vector image = timesA(direction);
        const double curvature = direction.dot(image);
        if (curvature <= 0) {
            break;
        }
        x += energy / curvature * direction;
        residual -= energy / curvature * image;
        if (residual.lpNorm<1>() <= tolerance * b.lpNorm<1>()) {
            return {x, true};
        }
        const double previous = std::exchange(energy, residual.cwiseAbs2().dot(preconditioner));
        direction = preconditioner.cwiseProduct(residual) + energy / previous * direction;
    }
    return {x, false};
}

} // namespace ballast
