#include "core/transport/prior.h"

#include "core/base/parameter_makers.h"

#include <Eigen/Cholesky>

#include <cmath>
#include <numbers>

namespace ballast {
namespace {

constexpr Key<double> priorWidthKey{"prior-width"};
constexpr Key<double> priorTurnKey{"prior-turn"};

Matrix drawEach(Index count, Index d, Seed seed, double (Random::*distribution)()) {
    Matrix points(count, d);
    const Streams streams(seed, "prior");
    for (Index i = 0; i < count; ++i) {
        Random random = streams[i];
        for (double& coordinate : points.row(i)) {
            coordinate = (random.*distribution)();
        }
    }
    return points;
}

/// Roberts' sequence frac(start + i/φʲ), where φ^(d+1) = φ + 1.
Matrix lowDiscrepancy(Index count, Index d, Seed seed) {
    double phi = 2;
    for (int i = 0; i < 64; ++i) {
        phi = std::pow(1 + phi, 1 / static_cast<double>(d + 1));
    }
    const Matrix start = drawEach(1, d, seed, &Random::uniform);
    Matrix points(count, d);
    for (Index j = 0; j < d; ++j) {
        const double stride = std::pow(phi, -static_cast<double>(j + 1));
        for (Index i = 0; i < count; ++i) {
            points(i, j) = std::fmod(start(0, j) + static_cast<double>(i) * stride, 1.0);
        }
    }
    return points;
}

/// Gives standard normal rows the minority's covariance, which may be singular.
Matrix withCovarianceOf(const Matrix& minority, const Matrix& normal) {
    const Matrix offsets = centred(minority);
    const Eigen::LDLT<Eigen::MatrixXd> factors(offsets.transpose() * offsets /
                                               static_cast<double>(minority.rows()));
    Eigen::MatrixXd root = factors.matrixL();
    root = factors.transpositionsP().transpose() *
           (root * factors.vectorD().cwiseMax(0).cwiseSqrt().asDiagonal()).eval();
    return normal * root.transpose();
}

/// Narrows every direction but one, which lies so many degrees from the first feature toward the
/// second.
void flatten(Matrix& shape, double factor, double degrees) {
    if (shape.cols() < 2 || factor == 1) {
        return;
    }
    const double angle = degrees * std::numbers::pi / 180;
    const Eigen::RowVector2d direction(std::cos(angle), std::sin(angle));
    const Vector along = shape.leftCols<2>() * direction.transpose();
    shape /= factor;
    shape.leftCols<2>() += (1 - 1 / factor) * along * direction;
}

} // namespace

Parameters priorParameters() {
    return {choiceParameter(priorKey, "Prior",
                            "The shape of the random cloud that is carried onto the minority."),
            logParameter(priorFlattenKey, "Flatten",
                         "Narrows the prior by this factor in every direction but one. The new "
                         "points then spread along that direction, and hardly across it.",
                         1, {1, 100}, {1, 100}),
            {.key = priorTurnKey,
             .label = "Turn",
             .help = "The direction in which a flattened prior lies, in degrees from the first "
                     "feature toward the second.",
             .defaultValue = 0.0,
             .slider = {0, 180},
             .valid = {-360, 360},
             .exceptWhen = {{priorFlattenKey, 1.0}}},
            {.key = priorCentreKey,
             .label = "Prior center",
             .help = "Added to every coordinate of the prior. It changes each plan's cost by the "
                     "same amount, so the synthetic points stay where they are.",
             .defaultValue = 0.0,
             .slider = {-3, 3},
             .valid = {-1e100, 1e100},
             .remark = "Moves where the lines start, and nothing else.",
             .advanced = true},
            advancedParameter(
                logParameter(priorWidthKey, "Prior width",
                             "The size of the prior. Widening it by a factor equals multiplying "
                             "the transport cost by that factor, so a wider prior blurs less.",
                             1, {0.1, 10}, {anyPositive.low, 1e100}))};
}

Prior drawPrior(const Arguments& arguments, const Matrix& minority, Index count, Seed seed) {
    const Index d = minority.cols();
    const PriorShape kind = arguments[priorKey];
    Prior prior{{}, RowVector::Constant(d, arguments[priorCentreKey]), arguments[priorWidthKey]};
    if (kind == PriorShape::Uniform) {
        prior.shape = drawEach(count, d, seed, &Random::uniform).array() - 0.5;
    } else if (kind == PriorShape::LowDiscrepancy) {
        prior.shape = lowDiscrepancy(count, d, seed).array() - 0.5;
    } else if (kind == PriorShape::Gaussian) {
        // The width spans four standard deviations.
        prior.shape = drawEach(count, d, seed, &Random::normal) / 4;
    } else if (kind == PriorShape::Ring) {
        prior.shape = drawEach(count, d, seed, &Random::normal).rowwise().normalized() / 2;
    } else {
        prior.shape = withCovarianceOf(minority, drawEach(count, d, seed, &Random::normal));
        prior.origin += meanRow(minority);
    }
    flatten(prior.shape, arguments[priorFlattenKey], arguments[priorTurnKey]);
    return prior;
}

} // namespace ballast
