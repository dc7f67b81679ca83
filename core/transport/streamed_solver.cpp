#include "core/transport/streamed_solver.h"

#include "core/base/errors.h"
#include "core/base/memory.h"
#include "core/numeric/matrix.h"
#include "core/numeric/products.h"
#include "core/transport/conjugate_gradients.h"
#include "core/transport/kernels.h"
#include "core/transport/newton_system.h"
#include "core/transport/row_tilt.h"

#include <cmath>
#include <deque>
#include <stop_token>

namespace ballast {
namespace {

/// The sample's plan is stored twice over, so this bounds the memory.
constexpr Index mostSampleEntries = 12'000'000;
constexpr Index fewestSampleRows = 800;
/// About what the stored solver takes, counted in passes.
constexpr int patience = 70;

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

/// The entries of a plan that hold over a thousandth of their row. If the plan is sharp they are
/// few, and give nearly all of the dual's Hessian.
class HeavyEntries {
public:
    explicit HeavyEntries(Index rows) : rows_(rows) {}

    /// The row's weights are `share`·`weights`. Different rows may be set at the same time.
    void setRow(Index row, const Eigen::Ref<const RowVector>& weights, double share,
                const double* scores, const kernels::Moments& moments, double softness) {
        constexpr Index run = 32;
        const double lightest = 1e-3 / share;
        const double give = scores ? 1 / std::sqrt(moments.variance + softness) : 0;
        std::vector<Entry>& entries = rows_[row];
        entries.clear();
        for (Index first = 0; first < weights.size(); first += run) {
            if (first + run <= weights.size() && weights.segment<run>(first).sum() < lightest) {
                continue;
            }
            for (Index j = first; j < std::min(first + run, weights.size()); ++j) {
                if (weights(j) >= lightest) {
                    const double p = share * weights(j);
                    entries.push_back(
                        {static_cast<int>(j), static_cast<float>(p),
                         static_cast<float>(scores ? give * p * (scores[j] - moments.mean) : 0)});
                }
            }
        }
    }

    /// Newton's step, where the columns have received so much. The light entries count only on the
    /// diagonal, which keeps the matrix positive definite.
    Vector stepFor(const Vector& gradient, const Vector& received,
                   const std::stop_token& stop) const {
        const Vector diagonal = (1.001 * received).cwiseMax(1e-25);
        const auto times = [&](const Vector& v) -> Vector {
            Vector bent = Vector::Zero(v.size());
            for (const std::vector<Entry>& entries : rows_) {
                double level = 0;
                double slope = 0;
                for (const Entry& entry : entries) {
                    level += entry.p * v(entry.column);
                    slope += entry.u * v(entry.column);
                }
                for (const Entry& entry : entries) {
                    bent(entry.column) += level * entry.p + slope * entry.u;
                }
            }
            return diagonal.cwiseProduct(v) - bent / static_cast<double>(rows_.size());
        };
        return conjugateGradients(times, diagonal, gradient, 0.02, 100, stop).x;
    }

private:
    /// Of pᵢ, and of uᵢ/√stiffnessᵢ as `DualPoint::bend` has them.
    struct Entry {
        int column;
        float p;
        float u;
    };

    std::vector<std::vector<Entry>> rows_;
};

/// The dual of `DualPoint`, at potentials g/ε that are given whole.
class StreamedDual {
public:
    StreamedDual(const CostFactors& cost, double factor, const DualPoint& sample,
                 std::stop_token stop)
        : starts_(factor * cost.starts), sample_(sample), stop_(std::move(stop)),
          scores_(sample.hasScores() ? Vector(sample.scores()) : Vector::Zero(sample.columns())),
          ends_(cost.ends.cols(), sample.columns()), tilts_(Vector::Zero(starts_.rows())),
          logSums_(tilts_) {
        ends_.padded().setZero().leftCols(sample.columns()) = cost.ends.transpose();
        if (isThin(sample)) {
            heavy_.emplace(starts_.rows());
        }
    }

    struct Point {
        Vector potentials;
        /// μ⁺ − meanᵢ pᵢ.
        Vector gradient{};

        double error() const { return gradient.lpNorm<1>(); }
    };

    /// One pass, with the columns' sums exact to about `precision`.
    Point at(const Vector& potentials, double precision) {
        const Index columns = sample_.columns();
        PaddedRows step(potentials);
        std::fill(step[0] + columns, step[1], -HUGE_VAL);
        const RowBlocks blocks(starts_.rows(), columns);
        PaddedRows sums(blocks.count(), columns);
        sums.padded().setZero();
        blocks.run([&](Index block, Index first, Index end) {
            addRows(first, end, step, precision, sums[block]);
        });
        const auto rows = static_cast<double>(starts_.rows());
        return {potentials, sample_.mass() - sums.values().colwise().sum().transpose() / rows};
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
        right << ends_.values(), scores_.values(), RowVector::Ones(columns), potentials.transpose();
        return {std::move(left), right};
    }

private:
    void addRows(Index first, Index end, const PaddedRows& step, double precision, double* sum) {
        const Index atOnce = rowsAtOnce(starts_.cols());
        PaddedRows logits(atOnce, sample_.columns());
        PaddedRows weights(1, sample_.columns());
        for (Index row = first; row < end; ++row) {
            const Index place = (row - first) % atOnce;
            if (place == 0) {
                throwIfCancelled(stop_);
                kernels::multiply(starts_.row(row).data(), std::min(atOnce, end - row),
                                  starts_.cols(), ends_[0], logits[0], step.width());
            }
            const TiltedRow tilted{
                logits[place], step[0], sample_.hasScores() ? scores_[0] : nullptr,
                step.width(),  0,       sample_.softness()};
            // The last change of the tilt is made to first order, which spares an exponential.
            const kernels::Moments moments =
                tilted.solveNear(logSums_(row), tilts_(row), std::sqrt(precision), weights[0]);
            const double change =
                sample_.hasScores()
                    ? std::clamp(tilted.changeAfter(moments, tilts_(row)), -0.5, 0.5)
                    : 0;
            const double share = std::exp(logSums_(row) - moments.logSum);
            kernels::accumulateTilted(weights[0], scores_[0], share * (1 + change * moments.mean),
                                      -share * change, sum, step.width());
            if (heavy_) {
                heavy_->setRow(row, weights.values().row(0), share, tilted.scores, moments,
                               tilted.softness);
            }
            tilts_(row) += change;
            logSums_(row) =
                moments.logSum - change * (moments.mean - change * moments.variance / 2);
        }
    }

    Matrix starts_;
    const DualPoint& sample_;
    std::stop_token stop_;
    PaddedRows scores_;
    PaddedRows ends_;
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
    return rows * columns >= 1'000'000 && rows >= 3 * sampleSize(rows, columns) && rank <= 160;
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
    StreamedDual::Point point = dual.at(sample.potentials(), 1e-2);
    int passes = 1;
    const auto tryStep = [&](const Vector& step) {
        ++passes;
        return dual.at(point.potentials + step,
                       std::max(0.01 * point.error(), 0.1 * options.tolerance));
    };
    while (point.error() > options.tolerance &&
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
