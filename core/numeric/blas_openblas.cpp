#include "core/numeric/blas.h"

#include "core/base/platform.h"

#include <cblas.h>

// LAPACK, which OpenBLAS includes. The last argument is Fortran's hidden length of the first.
extern "C" void dposv_(const char* triangle, const int* n, const int* columns, double* a,
                       const int* aStride, double* b, const int* bStride, int* failure,
                       std::size_t length);

namespace ballast {
namespace {

[[maybe_unused]] const bool singleThreaded = (openblas_set_num_threads(1), true);

/// OpenBLAS retries for ever if it cannot map a buffer, as happens under `ulimit -v`.
void checkRoomForBuffers() {
    // A buffer is 128 MB, and other threads may be about to take theirs.
    if (!platform::canMap(std::size_t{400} << 20)) {
        throw std::bad_alloc();
    }
}

int narrow(Index size) {
    return static_cast<int>(size);
}

} // namespace

void multiplyInto(const MatrixView& a, bool flipA, const MatrixView& b, bool flipB,
                  double* result) {
    const int columns = narrow(flipB ? b.rows() : b.cols());
    checkRoomForBuffers();
    cblas_dgemm(CblasRowMajor, flipA ? CblasTrans : CblasNoTrans, flipB ? CblasTrans : CblasNoTrans,
                narrow(flipA ? a.cols() : a.rows()), columns, narrow(flipA ? a.rows() : a.cols()),
                1, a.data(), narrow(a.outerStride()), b.data(), narrow(b.outerStride()), 0, result,
                columns);
}

void subtractGram(const MatrixView& a, Matrix& sum) {
    if (a.rows() > 0) {
        checkRoomForBuffers();
        cblas_dsyrk(CblasRowMajor, CblasUpper, CblasTrans, narrow(a.cols()), narrow(a.rows()), -1,
                    a.data(), narrow(a.outerStride()), 1, sum.data(), narrow(sum.cols()));
    }
}

bool solveByCholesky(Matrix upper, Vector& b) {
    const int n = narrow(b.size());
    const int one = 1;
    int failure = 0;
    checkRoomForBuffers();
    // Fortran goes by columns, so our upper triangle is its lower one.
    dposv_("L", &n, &one, upper.data(), &n, b.data(), &n, &failure, 1);
    return failure == 0;
}

} // namespace ballast
