#include "core/numeric/products.h"

#include "core/base/parallel.h"

#include <cblas.h>
#include <sys/mman.h>
#include <sys/resource.h>

// LAPACK, which OpenBLAS includes. The last argument is Fortran's hidden length of the first.
extern "C" void dposv_(const char* triangle, const int* n, const int* columns, double* a,
                       const int* aStride, double* b, const int* bStride, int* failure,
                       std::size_t length);

namespace ballast {
namespace {

[[maybe_unused]] const bool singleThreaded = (openblas_set_num_threads(1), true);

/// OpenBLAS retries for ever if it cannot map a buffer, as happens under `ulimit -v`.
void checkRoomForBuffers() {
    static const bool limited = [] {
        rlimit limit{};
        return getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
    }();
    if (!limited) {
        return;
    }
    // A buffer is 128 MB, and other threads may be about to take theirs.
    constexpr std::size_t room = std::size_t{400} << 20;
    void* const probe = mmap(nullptr, room, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (probe == MAP_FAILED) {
        throw std::bad_alloc();
    }
    munmap(probe, room);
}

int narrow(Index size) {
    return static_cast<int>(size);
}

Matrix multiply(const MatrixView& a, bool flipA, const MatrixView& b, bool flipB) {
    const Index inner = flipA ? a.rows() : a.cols();
    Matrix result = largeMatrix(flipA ? a.cols() : a.rows(), flipB ? b.rows() : b.cols());
    if (inner == 0 || result.size() == 0) {
        return result.setZero();
    }
    // A block must be tall enough to repay the packing of b.
    const Index cost = std::min<Index>(inner * result.cols() / 64, 1000);
    RowBlocks(result.rows(), cost).run([&](Index /*block*/, Index first, Index end) {
        checkRoomForBuffers();
        cblas_dgemm(CblasRowMajor, flipA ? CblasTrans : CblasNoTrans,
                    flipB ? CblasTrans : CblasNoTrans, narrow(end - first), narrow(result.cols()),
                    narrow(inner), 1, a.data() + first * (flipA ? 1 : a.outerStride()),
                    narrow(a.outerStride()), b.data(), narrow(b.outerStride()), 0,
                    result.row(first).data(), narrow(result.cols()));
    });
    return result;
}

} // namespace

Matrix product(const MatrixView& a, const MatrixView& b) {
    return multiply(a, false, b, false);
}

void productInto(const MatrixView& a, const MatrixView& b, double* result) {
    checkRoomForBuffers();
    cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, narrow(a.rows()), narrow(b.cols()),
                narrow(a.cols()), 1, a.data(), narrow(a.outerStride()), b.data(),
                narrow(b.outerStride()), 0, result, narrow(b.cols()));
}

Matrix productWithTransposed(const MatrixView& a, const MatrixView& b) {
    return multiply(a, false, b, true);
}

Matrix transposedProduct(const MatrixView& a, const MatrixView& b) {
    return multiply(a, true, b, false);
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
