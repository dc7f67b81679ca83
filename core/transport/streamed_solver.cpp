#include "core/transport/streamed_solver.h"

#include "core/base/errors.h"
#include "core/base/memory.h"
#include "core/numeric/matrix.h"
#include "core/numeric/products.h"
#include "core/transport/heavy_entries.h"
#include "core/transport/kernels.h"
#include "core/transport/newton_system.h"
#include "core/transport/row_tilt.h"

#include <cmath>
#include <deque>
#include <stop_token>

namespace ballast {
namespace {

/// The sample's plan is stored twice over, so this bounds the memory.
constexpr Index mostSampleEntries = 3'000'000;
constexpr Index fewestSampleRows = 800;
/// About what the stored solver takes, counted in passes.
constexpr int patience = 70;
/// After so many, rounding may be what holds the steps back.
constexpr int mostRoughPasses = 30;

Index sampleSize(Index rows, Index columns) {
    return std::clamp<Index>(
        std::min(std::max(fewestSampleRows, rows / 16), mostSampleEntries / columns), 1, rows);
}

/// A sample tells little of the Hessian if only a few of its rows reach each column.
bool isThin(const DualPoint& sample) {
    const auto rows = static_cast<double>(sample.rows());
    const double parentsEach = rows / sample.weights().squaredNorm();
    return rows * parentsEach < 5 * static_cast<double>(sample.columns());
}

/// The dual of `DualPoint`, at potentials g/ε that are given whole.
class StreamedDual {
public:
    StreamedDual(const CostFactors& cost, double factor, const DualPoint& sample,
                 std::stop_token stop)
        : starts_(factor * cost.starts), sample_(sample), stop_(std::move(stop)),
          scores_(sample.hasScores() ? Vector(sample.scores()) : Vector::Zero(sample.columns())),
          ends_(cost.ends.transpose()), tilts_(Vector::Zero(starts_.rows())), logSums_(tilts_) {
        if (isThin(sample)) {
            heavy_.emplace(starts_.rows());
        }
    }

    struct Point {
        Vector potentials;
        /// μ⁺ − meanᵢ pᵢ.
        Vector gradient{};
        /// It is from a pass in single precision.
        bool isRough = false;

        double error() const { return gradient.lpNorm<1>(); }
    };

    /// One pass, with the columns' sums exact to about `precision`.
    Point at(const Vector& potentials, double precision, bool mayBeRough) {
        // A float rounds each logit by its own size, and a stiff row's tilt would magnify that.
        const double noise = 1e-8 * (30 + logSums_.cwiseAbs().mean() + tilts_.cwiseAbs().mean() +
                                     sample_.mass().dot(potentials.cwiseAbs()));
        const bool isRough = mayBeRough && 10 * precision > noise &&
                             (!sample_.hasScores() || sample_.softness() > 1e-4);
        const Vector received =
            isRough ? pass<float>(potentials, precision) : pass<double>(potentials, precision);
        return {potentials, sample_.mass() - received, isRough};
    }

    /// Newton's step, by a model of the Hessian at the last pass.
    Vector stepFor(const Vector& gradient, const Point& point) const {
        if (heavy_) {
            return heavy_->stepFor(gradient, sample_.mass() - point.gradient, stop_);
        }
        // The sample has islands that the whole has not, and the damping keeps steps from them
        // short.
        return NewtonSystem(sample_, gradient, 0.01, stop_)
            .solveIteratively(0.05, 25, true)
            .value_or(gradient);
    }

    /// Of the last pass, which was at these potentials.
    Plan plan(const Vector& potentials) const {
        const Index columns = sample_.columns();
        Matrix left(starts_.rows(), starts_.cols() + 3);
        left << starts_, -tilts_, -logSums_, Vector::Ones(starts_.rows());
        Matrix right(left.cols(), columns);
        right << ends_, scores_.transpose(), RowVector::Ones(columns), potentials.transpose();
        return {std::move(left), right};
    }

private:
    /// What a pass reads, in its precision.
    template <typename Real>
    struct Columns {
        PaddedRowsOf<Real> ends;
        PaddedRowsOf<Real> scores;
        PaddedRowsOf<Real> potentials;
    };

    /// meanᵢ pᵢ.
    template <typename Real>
    Vector pass(const Vector& potentials, double precision) {
        using Rows = PaddedRowsOf<Real>;
        const Columns<Real> columns{Rows::of(ends_), Rows(scores_), Rows(potentials, -INFINITY)};
        const RowBlocks blocks(starts_.rows(), sample_.columns());
        Rows sums(blocks.count(), sample_.columns());
        sums.padded().setZero();
        blocks.run([&](Index block, Index first, Index end) {
            addRows(first, end, columns, precision, sums[block]);
        });
        return sums.values().template cast<double>().colwise().sum() /
               static_cast<double>(starts_.rows());
    }

    template <typename Real>
    void addRows(Index first, Index end, const Columns<Real>& columns, double precision,
                 Real* sum) {
        const kernels::Loops<Real>& loops = kernels::loops<Real>();
        const Index rank = starts_.cols();
        const Index atOnce = rowsAtOnce(rank);
        const Index width = columns.ends.width();
        const typename PaddedRowsOf<Real>::Rows starts =
            starts_.middleRows(first, end - first).cast<Real>();
        PaddedRowsOf<Real> logits(atOnce, width);
        PaddedRowsOf<Real> weights(1, width);
        for (Index row = first; row < end; ++row) {
            const Index place = (row - first) % atOnce;
            if (place == 0) {
                throwIfCancelled(stop_);
                loops.multiply(starts.row(row - first).data(), rank, std::min(atOnce, end - row),
                               rank, columns.ends[0], logits[0], width);
            }
            const TiltedRow<Real> tilted{logits[place],
                                         columns.potentials[0],
                                         sample_.hasScores() ? columns.scores[0] : nullptr,
                                         width,
                                         0,
                                         sample_.softness()};
            // The last change of the tilt is made to first order, which spares an exponential.
            const kernels::Moments moments =
                tilted.solveNear(logSums_(row), tilts_(row), std::sqrt(precision), weights[0]);
            const double change =
                sample_.hasScores()
                    ? std::clamp(tilted.changeAfter(moments, tilts_(row)), -0.5, 0.5)
                    : 0;
            const double share = std::exp(logSums_(row) - moments.logSum);
            loops.accumulateTilted(weights[0], columns.scores[0],
                                   share * (1 + change * moments.mean), -share * change, sum,
                                   width);
            // Nearer to the top than this, the Hessian stays as it is.
            if (heavy_ && precision > 1e-5) {
                heavy_->setRow(row, tilted, weights[0], share, moments);
            }
            tilts_(row) += change;
            logSums_(row) =
                moments.logSum - change * (moments.mean - change * moments.variance / 2);
        }
    }

    Matrix starts_;
    const DualPoint& sample_;
    std::stop_token stop_;
    Vector scores_;
    Matrix ends_;
    /// Each hᵢ/ε, and each row's log normaliser.
    Vector tilts_;
    Vector logSums_;
    std::optional<HeavyEntries> heavy_;
};

/// L-BFGS's picture of the inverse Hessian: the dual's own model, corrected by the steps so far.
class Curvature {
public:
    void learn(const StreamedDual::Point& from, const StreamedDual::Point& to) {
        Secant secant{to.potentials - from.potentials, from.gradient - to.gradient};
        if (secant.step.dot(secant.fall) > 0) {
            secants_.push_front(std::move(secant));
        }
        secants_.resize(std::min<std::size_t>(secants_.size(), 30));
    }

    Vector directionAt(const StreamedDual::Point& point, const StreamedDual& dual) const {
        Vector gradient = point.gradient;
        std::vector<double> shares;
        for (const Secant& secant : secants_) {
            shares.push_back(secant.step.dot(gradient) / secant.step.dot(secant.fall));
            gradient -= shares.back() * secant.fall;
        }
        Vector direction = dual.stepFor(gradient, point);
        for (std::size_t i = secants_.size(); i-- > 0;) {
            const Secant& secant = secants_[i];
            direction += (shares[i] - secant.fall.dot(direction) / secant.step.dot(secant.fall)) *
                         secant.step;
        }
        return direction;
    }

private:
    struct Secant {
        Vector step;
        Vector fall;
    };

    std::deque<Secant> secants_;
};

} // namespace

bool suitsStreaming(Index rows, Index columns, Index rank) {
    return rows * columns >= 500'000 && rows >= 3 * sampleSize(rows, columns) && rank <= 160;
}

std::optional<PlanSolution> solveStreamed(const CostFactors& cost, TransportProblem problem,
                                          bool mayGiveUp, const std::stop_token& stop,
                                          const NewtonOptions& options) {
    const double factor = -problem.lambda / problem.epsilon;
    const double epsilon = problem.epsilon;
    const Index sampled = sampleSize(cost.starts.rows(), cost.ends.rows());
    const MemoryClaim claim(
        static_cast<double>(2 * sampled * cost.ends.rows() + 3 * cost.starts.size()), stop);
    // The prior points are in random order.
    problem.cost = productWithTransposed(cost.starts.topRows(sampled), cost.ends);
    // Beyond this, rounding in the logits would exceed the tolerance.
    if (!(-factor * problem.cost.cwiseAbs().maxCoeff() < 1e5)) {
        return std::nullopt;
    }
    TransportPath path(std::move(problem), stop, {.tolerance = 0.02});
    path.advanceTo(epsilon);
    const DualPoint& sample = path.point();
    const auto mass = sample.mass().array();

    StreamedDual dual(cost, factor, sample, stop);
    Curvature curvature;
    StreamedDual::Point point = dual.at(sample.potentials(), 1e-2, options.tolerance < 1e-3);
    int passes = 1;
    const auto tryStep = [&](const Vector& step) {
        ++passes;
        return dual.at(point.potentials + step,
                       std::max(0.01 * point.error(), 0.1 * options.tolerance),
                       passes < mostRoughPasses && point.error() > 10 * options.tolerance);
    };
    while ((point.error() > options.tolerance || point.isRough) &&
           passes < (mayGiveUp ? patience : options.mostSteps)) {
        if (options.observer) {
            options.observer(dual.plan(point.potentials), {false, passes, point.error()});
        }
        // Sinkhorn's step always rises, and is the better one far from the top.
        const Vector scaling = (mass / (mass - point.gradient.array()).max(1e-30 * mass)).log();
        const bool far = point.error() > 0.1 || scaling.cwiseAbs().maxCoeff() > 1;
        Vector step = far ? scaling : curvature.directionAt(point, dual);
        step *= far ? 1 : std::min(1.0, 3 / step.cwiseAbs().maxCoeff());
        StreamedDual::Point next = tryStep(step);
        if (!far) {
            curvature.learn(point, next);
        }
        // The slope decides, since near the top the dual rises by less than its rounding.
        const bool overshot = next.gradient.dot(step) < -0.9 * point.gradient.dot(step);
        if (!far && overshot) {
            next = tryStep(step * point.gradient.dot(step) /
                           (point.gradient - next.gradient).dot(step));
        }
        point = std::move(next);
    }
    const SolverReport report{point.error() <= options.tolerance, passes, point.error()};
    if (!report.converged && (mayGiveUp || !std::isfinite(point.error()))) {
        return std::nullopt;
    }
    const Plan plan = dual.plan(point.potentials);
    if (options.observer) {
        options.observer(plan, report);
    }
    return PlanSolution{plan, report};
}

} // namespace ballast
