#include "core/transport/newton_solver.h"

#include "core/transport/dual_point.h"
#include "core/transport/newton_system.h"

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

constexpr double stageFactor = 4;
/// Up to this range of λC/ε the problem is easy from a cold start.
constexpr double mildest = 32;
/// At this range of λC/ε the plan has reached its limit for ε → 0, and beyond it the steps drown in
/// rounding. A smaller ε is solved as this one.
constexpr double sharpest = 1e11;
/// Past this many columns the Hessian is too large to factorise.
constexpr Index widestFactorised = 4000;

/// How many equal stages, none steeper than `stageFactor`, take log ε down by `fall`.
int stagesFor(double fall) {
    return static_cast<int>(std::ceil(std::max(fall, 0.0) / std::log(stageFactor) - 1e-9));
}

/// The logarithms of the values of ε that matter. λ and ε themselves may be anything.
struct Blur {
    double costRange;
    /// Here λC/ε has a range of 1.
    double unit;
    double first;

    explicit Blur(const TransportProblem& problem)
        : costRange(problem.cost.maxCoeff() - problem.cost.minCoeff()),
          unit(std::log(problem.lambda) + std::log(costRange)), first(at(problem.epsilon)) {
        first += stagesFor(unit - std::log(mildest) - first) * std::log(stageFactor);
    }

    double at(double epsilon) const {
        return std::max(std::log(epsilon), unit - std::log(sharpest));
    }
};

DualPoint startOf(TransportProblem problem, const Blur& blur, const std::stop_token& stop) {
    Vector scores;
    double softness = 0;
    const double scoreRange =
        problem.kappa > 0 ? problem.scores.maxCoeff() - problem.scores.minCoeff() : 0;
    if (scoreRange > 0) {
        scores = (problem.scores.array() - problem.scores.minCoeff()) / scoreRange;
        scores.array() -= scores.dot(problem.mass);
        const double target = blur.at(problem.epsilon);
        const double logSoftness = target - std::log(problem.kappa) - 2 * std::log(scoreRange);
        softness = std::clamp(std::exp(logSoftness), 1e-30, 1e30) * std::exp(blur.first - target);
    }
    const double factor =
        blur.costRange > 1e-300 ? -std::exp(blur.unit - blur.first) / blur.costRange : 0;
    return {std::move(problem.cost), factor, problem.mass, scores, softness, stop};
}

} // namespace

/// Climbs the dual at one ε after another, keeping what it learns about damping and conditioning.
class TransportPath::Ascent {
public:
    Ascent(TransportProblem problem, const std::stop_token& stop, NewtonOptions options)
        : blur_(problem), point_(startOf(std::move(problem), blur_, stop)),
          options_(std::move(options)), stop_(stop), logEpsilon_(blur_.first) {}

    DualPoint& point() { return point_; }
    bool leadsTo(double epsilon) const { return sound_ && blur_.at(epsilon) <= logEpsilon_; }

    SolverReport advanceTo(double epsilon) {
        const double fall = logEpsilon_ - blur_.at(epsilon);
        const int stages = stagesFor(fall);
        sound_ = false;
        steps_ = 0;
        for (int remaining = stages; remaining > 0; --remaining) {
            if (remaining < stages || precision_ == 0) {
                // Mass left in the wrong place gets four times harder to move with every stage.
                const double strict = std::min(1e-4, 0.01 / static_cast<double>(point_.rows()));
                climbTo(remaining > 2 ? strict : 1e-2);
            }
            point_.sharpen(std::exp(fall / stages));
        }
        climbTo(options_.tolerance);
        logEpsilon_ = blur_.at(epsilon);

        const double error = point_.marginalError();
        const SolverReport report{error <= options_.tolerance, steps_, error};
        if (options_.observer) {
            options_.observer(Plan(point_.weights()), report);
        }
        sound_ = report.converged;
        return report;
    }

private:
    void climbTo(double tolerance) {
        stay(precisionFor(std::max(tolerance, 1e-2)));
        repeatLastStage();
        caution_ = std::max(caution_, 0.02);
        while (steps_ < options_.mostSteps) {
            if (point_.marginalError() <= tolerance && lightColumnsAreClose()) {
                if (!point_.hasScores() || precision_ <= 10 * tolerance) {
                    return;
                }
                stay(tolerance);
            } else if (!step(tolerance)) {
                return;
            }
        }
    }

    /// Rows need be no more exact than the step can make the columns.
    static double precisionFor(double error) {
        return std::clamp(0.1 * error * std::sqrt(error), 1e-11, 1e-3);
    }

    /// The marginal error hardly sees a column of little mass, yet a later stage has to fill it.
    bool lightColumnsAreClose() const {
        const auto mass = point_.mass().array();
        return ((mass - point_.received().array()).abs() <= 0.2 * mass + 1e-12).all();
    }

    /// As ε falls the potentials become linear in it. In units of the new ε they then move just as
    /// they did in the last stage.
    void repeatLastStage() {
        if (stageStep_.size() > 0) {
            if (point_.tryStep(stageStep_, stageTilts_, precision_) > 0) {
                point_.accept();
                stageTilts_ = point_.tilts();
                return;
            }
            stay(precision_);
        }
        stageStep_.setZero(point_.columns());
        stageTilts_.setZero(point_.rows());
    }

    void stay(double precision) {
        precision_ = precision;
        point_.tryStep(Vector::Zero(point_.columns()), Vector::Zero(point_.rows()), precision);
        point_.accept();
    }

    Vector direction(const NewtonSystem& system, double tolerance) {
        const Index n = point_.columns();
        if (!factorising_) {
            // Iterate for about as long as a factorisation would take. The need only grows as ε
            // falls, so after one failure factorise from then on.
            const double error = point_.marginalError();
            const double forcing = std::clamp(0.3 * tolerance / error, std::min(error, 0.03), 0.3);
            const Index budget = n / 8 + n * n / (16 * point_.rows()) + 8;
            if (std::optional<Vector> step = system.solveIteratively(
                    forcing, std::min<Index>(budget, 2000), n > widestFactorised)) {
                return *std::move(step);
            }
            factorising_ = true;
        }
        return system.solveDirectly();
    }

    /// One Newton step with a backtracking line search. False if no length of it helps.
    bool step(double tolerance) {
        const double error = point_.marginalError();
        if (options_.observer) {
            options_.observer(Plan(point_.weights()), {false, steps_, error});
        }
        ++steps_;
        const NewtonSystem system(point_, caution_, stop_);
        const Vector full = direction(system, tolerance);
        const Vector tilts = system.tiltsAfter(full);
        const double slope = full.dot(point_.mass() - point_.received());
        // Near the top the dual rises by less than its rounding, so the error has to decide.
        const double rounding = 1e-14 * (1 + full.cwiseAbs().dot(point_.mass()));
        precision_ = precisionFor(error);
        for (double length = 1; length > 1e-9; length /= 3) {
            const double rise = point_.tryStep(length * full, length * tilts, precision_);
            if (rise >= 0.05 * length * slope - rounding) {
                point_.accept();
                stageStep_ += length * full;
                stageTilts_ += point_.tilts();
                caution_ = length == 1 ? caution_ / 4 : caution_ * 2 / length;
                caution_ = std::clamp(caution_, 1e-12, 1e3);
                return true;
            }
        }
        stay(precision_);
        return false;
    }

    Blur blur_;
    DualPoint point_;
    NewtonOptions options_;
    std::stop_token stop_;
    double logEpsilon_;
    /// The last solve, if any, converged.
    bool sound_ = true;
    int steps_ = 0;
    double caution_ = 0.1;
    /// How far g and h have moved in this stage.
    Vector stageStep_;
    Vector stageTilts_;
    double precision_ = 0;
    bool factorising_ = false;
};

TransportPath::TransportPath(TransportProblem problem, const std::stop_token& stop,
                             NewtonOptions options)
    : ascent_(std::make_unique<Ascent>(std::move(problem), stop, std::move(options))) {}

TransportPath::TransportPath(TransportPath&& other) noexcept = default;

TransportPath::~TransportPath() = default;

bool TransportPath::leadsTo(double epsilon) const {
    return ascent_->leadsTo(epsilon);
}

SolverReport TransportPath::advanceTo(double epsilon) {
    return ascent_->advanceTo(epsilon);
}

const DualPoint& TransportPath::point() const {
    return ascent_->point();
}

Matrix TransportPath::weights() const {
    return ascent_->point().weights();
}

Matrix TransportPath::takeWeights() {
    return ascent_->point().takeWeights();
}

TransportSolution solveTransport(TransportProblem problem, const std::stop_token& stop,
                                 const NewtonOptions& options) {
    const double epsilon = problem.epsilon;
    TransportPath path(std::move(problem), stop, options);
    const SolverReport report = path.advanceTo(epsilon);
    return {path.takeWeights(), report};
}

} // namespace ballast
