#include "core/transport/thin_product.h"

#include "core/base/parallel.h"
#include "core/transport/kernels.h"

#include <algorithm>

namespace ballast {

ThinProduct::ThinProduct(const Matrix& values)
    : values_(values), padded_(values.cols() <= 64 ? PaddedRows::of(values) : PaddedRows()) {}

void ThinProduct::into(const MatrixView& rows, double* result) const {
    if (padded_.width() == 0) {
        productInto(rows, values_, result);
        return;
    }
    constexpr Index atOnce = 8;
    Eigen::Map<Matrix> all(result, rows.rows(), values_.cols());
    PaddedRows some(atOnce, values_.cols());
    for (Index first = 0; first < rows.rows(); first += atOnce) {
        const Index count = std::min(atOnce, rows.rows() - first);
        kernels::loops().multiply(rows.row(first).data(), rows.outerStride(), count, rows.cols(),
                                  padded_[0], some[0], some.width());
        all.middleRows(first, count) = some.values().topRows(count);
    }
}

Matrix ThinProduct::of(const MatrixView& rows) const {
    Matrix result(rows.rows(), values_.cols());
    RowBlocks(rows.rows(), std::min<Index>(values_.size() / 8, 1000))
        .run([&](Index /*block*/, Index first, Index end) {
            into(rows.middleRows(first, end - first), result.data() + first * result.cols());
        });
    return result;
}

} // namespace ballast
