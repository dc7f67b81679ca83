#include "core/numeric/principal_axes.h"

#include "core/base/errors.h"
#include "core/numeric/products.h"

#include <Eigen/Eigenvalues>
#include <Spectra/SymEigsSolver.h>
#include <algorithm>

namespace ballast {
namespace {

/// Multiplies by I + XᵀX/‖X‖² without forming it. The eigenvectors are those of the covariance,
/// and the eigenvalues lie in [1, 2] whatever the units or the rank.
struct ShiftedScatter {
    using Scalar = double;
    const Matrix& points;
    double total;

    Index rows() const { return points.cols(); }
    Index cols() const { return points.cols(); }
    void perform_op(const double* in, double* out) const {
        const Eigen::Map<const Vector> direction(in, cols());
        Eigen::Map<Vector>(out, rows()) =
            direction + points.transpose() * (points * direction) / total;
    }
};

Matrix byLanczos(const Matrix& points, double total) {
    ShiftedScatter scatter{points, total};
    Spectra::SymEigsSolver<ShiftedScatter> solver(scatter, 2, 24);
    solver.init();
    if (solver.compute(Spectra::SortRule::LargestAlge) < 2) {
        throw InputError("the principal components were not found; choose two columns instead");
    }
    return solver.eigenvectors();
}

} // namespace

Matrix allPrincipalAxes(const Matrix& centredPoints) {
    const double total = std::max(centredPoints.squaredNorm(), std::numeric_limits<double>::min());
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(
        transposedProduct(centredPoints, centredPoints) / total);
    return solver.eigenvectors().rowwise().reverse();
}

Matrix principalAxes(const Matrix& centredPoints) {
    constexpr Index widestDecomposed = 128;
    const Index d = centredPoints.cols();
    const double total = centredPoints.squaredNorm();
    if (total < std::numeric_limits<double>::min()) {
        return Matrix::Identity(d, 2);
    }
    Matrix axes = d <= widestDecomposed ? Matrix(allPrincipalAxes(centredPoints).leftCols(2))
                                        : byLanczos(centredPoints, total);
    for (auto axis : axes.colwise()) {
        if (axis.maxCoeff() < -axis.minCoeff()) {
            axis = -axis;
        }
    }
    return axes;
}

} // namespace ballast
