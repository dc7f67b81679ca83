#include "core/transport/plan.h"

#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/transport/kernels.h"
#include "core/transport/padded_rows.h"
#include "core/transport/thin_product.h"

#include <atomic>

namespace ballast {

class Plan::Factors {
public:
    Factors(Matrix left, const Matrix& right)
        : left_(std::move(left)), columns_(right.cols()), atOnce_(rowsAtOnce(right.rows())),
          mask_(Vector::Zero(columns_), -HUGE_VAL), right_(PaddedRows::of(right)) {}

    /// Some rows that follow each other.
    struct Run {
        Index first = -1;
        Index count = 0;
        PaddedRows logits;
        PaddedRows weights;
    };

    Index runs() const { return (left_.rows() + atOnce_ - 1) / atOnce_; }
    Index costOfRun() const { return atOnce_ * columns_; }
    double at(Index row, Index column) const {
        return std::exp(left_.row(row).dot(right_.values().col(column)));
    }

    void make(Index number, Run& run) const {
        if (run.first < 0) {
            run = {0, 0, {atOnce_, columns_}, {atOnce_, columns_}};
        }
        run.first = number * atOnce_;
        run.count = std::min(atOnce_, left_.rows() - run.first);
        kernels::loops().multiply(left_.row(run.first).data(), left_.cols(), run.count,
                                  left_.cols(), right_[0], run.logits[0], mask_.width());
        for (Index i = 0; i < run.count; ++i) {
            kernels::loops().softmaxNear(run.logits[i], mask_[0], nullptr, 0, 0, run.weights[i],
                                         mask_.width());
        }
    }

    RowVector row(Index row) const {
        thread_local Index owner = 0;
        thread_local Run last;
        if (std::exchange(owner, serial_) != serial_) {
            last = {};
        }
        if (row - row % atOnce_ != last.first) {
            make(row / atOnce_, last);
        }
        return last.weights.values().row(row % atOnce_);
    }

private:
    Matrix left_;
    Index columns_;
    Index atOnce_;
    /// −∞ in the padding, which then gets no weight.
    PaddedRows mask_;
    PaddedRows right_;
    static inline std::atomic<Index> lastSerial = 0;
    /// Tells a thread whose rows it has made last.
    Index serial_ = ++lastSerial;
};

Plan::Plan(Matrix weights)
    : rows_(weights.rows()), cols_(weights.cols()),
      stored_(std::make_shared<const Matrix>(std::move(weights))) {}

Plan::Plan(Matrix left, const Matrix& right)
    : rows_(left.rows()), cols_(right.cols()),
      factors_(std::make_shared<const Factors>(std::move(left), right)) {}

double Plan::operator()(Index row, Index column) const {
    return factors_ ? factors_->at(row, column) : (*stored_)(row, column);
}

RowVector Plan::row(Index row) const {
    return factors_ ? factors_->row(row) : stored_->row(row);
}

Matrix Plan::times(const Matrix& values, const std::stop_token& stop,
                   double* negativeEntropy) const {
    const ThinProduct byValues(values);
    if (!factors_) {
        if (negativeEntropy) {
            *negativeEntropy = kernels::negativeEntropy(stored_->data(), stored_->size());
        }
        return byValues.of(*stored_);
    }
    Matrix result(rows_, values.cols());
    const RowBlocks blocks(factors_->runs(), factors_->costOfRun());
    Vector sums = Vector::Zero(blocks.count());
    blocks.run([&](Index block, Index first, Index end) {
        Factors::Run run;
        for (Index number = first; number < end; ++number) {
            throwIfCancelled(stop);
            factors_->make(number, run);
            const auto weights = run.weights.values().topRows(run.count);
            byValues.into(weights, result.row(run.first).data());
            sums(block) += negativeEntropy
                               ? weights.cwiseProduct(run.logits.values().topRows(run.count)).sum()
                               : 0;
        }
    });
    if (negativeEntropy) {
        *negativeEntropy = sums.sum();
    }
    return result;
}

Matrix Plan::dense() const {
    Matrix weights(rows_, cols_);
    for (Index i = 0; i < rows_; ++i) {
        weights.row(i) = row(i);
    }
    return weights;
}

} // namespace ballast
