#include "core/numeric/blas.h"

#include <Eigen/Cholesky>

namespace ballast {

void multiplyInto(const MatrixView& a, bool flipA, const MatrixView& b, bool flipB,
                  double* result) {
    Eigen::Map<Matrix> all(result, flipA ? a.cols() : a.rows(), flipB ? b.rows() : b.cols());
    const auto timesB = [&](const auto& left) {
        if (flipB) {
            all.noalias() = left * b.transpose();
        } else {
            all.noalias() = left * b;
        }
    };
    flipA ? timesB(a.transpose()) : timesB(a);
}

void subtractGram(const MatrixView& a, Matrix& sum) {
    if (a.rows() > 0) {
        sum.selfadjointView<Eigen::Upper>().rankUpdate(a.transpose(), -1);
    }
}

bool solveByCholesky(Matrix upper, Vector& b) {
    const Eigen::LLT<Eigen::Ref<Matrix>, Eigen::Upper> factor(upper);
    if (factor.info() != Eigen::Success) {
        return false;
    }
    b = factor.solve(b);
    return true;
}

} // namespace ballast
