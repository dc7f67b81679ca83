#include "core/numeric/products.h"

#include "core/base/parallel.h"
#include "core/numeric/blas.h"

namespace ballast {
namespace {

Matrix multiply(const MatrixView& a, bool flipA, const MatrixView& b, bool flipB) {
    const Index inner = flipA ? a.rows() : a.cols();
    Matrix result = largeMatrix(flipA ? a.cols() : a.rows(), flipB ? b.rows() : b.cols());
    if (inner == 0 || result.size() == 0) {
        return result.setZero();
    }
    // A block must be tall enough to repay the packing of b.
    const Index cost = std::min<Index>(inner * result.cols() / 64, 1000);
    RowBlocks(result.rows(), cost).run([&](Index /*block*/, Index first, Index end) {
        const MatrixView part = flipA ? MatrixView(a.middleCols(first, end - first))
                                      : MatrixView(a.middleRows(first, end - first));
        multiplyInto(part, flipA, b, flipB, result.row(first).data());
    });
    return result;
}

} // namespace

Matrix product(const MatrixView& a, const MatrixView& b) {
    return multiply(a, false, b, false);
}

void productInto(const MatrixView& a, const MatrixView& b, double* result) {
    multiplyInto(a, false, b, false, result);
}

Matrix productWithTransposed(const MatrixView& a, const MatrixView& b) {
    return multiply(a, false, b, true);
}

Matrix transposedProduct(const MatrixView& a, const MatrixView& b) {
    return multiply(a, true, b, false);
}

} // namespace ballast
