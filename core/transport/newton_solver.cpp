#include "core/transport/newton_solver.h"

#include "core/transport/dual_point.h"
#include "core/transport/newton_system.h"

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

constexpr double stageFactor = 4;
/// At this range of λC/ε the plan has reached its limit for ε → 0, and beyond it the steps drown in
/// rounding. A smaller ε is solved as this one.
constexpr double sharpest = 1e11;
/// Past this many columns the Hessian is too large to factorise.
constexpr Index widestFactorised = 4000;

/// Climbs the dual at one ε after another, keeping what it learns about damping and conditioning.
class Ascent {
public:
    Ascent(DualPoint& point, const NewtonOptions& options, std::stop_token stop)
        : point_(point), options_(options), stop_(std::move(stop)) {}

    int steps() const { return steps_; }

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

private:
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
        stageStep_.setZero(point_.weights().cols());
        stageTilts_.setZero(point_.weights().rows());
    }

    void stay(double precision) {
        precision_ = precision;
        point_.tryStep(Vector::Zero(point_.weights().cols()), Vector::Zero(point_.weights().rows()),
                       precision);
        point_.accept();
    }

    Vector direction(const NewtonSystem& system, double tolerance) {
        const Index n = point_.weights().cols();
        if (!factorising_) {
            // Iterate for about as long as a factorisation would take. The need only grows as ε
            // falls, so after one failure factorise from then on.
            const double error = point_.marginalError();
            const double forcing = std::clamp(0.3 * tolerance / error, std::min(error, 0.03), 0.3);
            const Index budget = n / 8 + n * n / (16 * point_.weights().rows()) + 8;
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
            options_.observer(point_.weights(), {false, steps_, error});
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

    DualPoint& point_;
    const NewtonOptions& options_;
    std::stop_token stop_;
    int steps_ = 0;
    double caution_ = 0.1;
    /// How far g and h have moved in this stage.
    Vector stageStep_;
    Vector stageTilts_;
    double precision_ = 0;
    bool factorising_ = false;
};

} // namespace

TransportSolution solveTransport(TransportProblem problem, const std::stop_token& stop,
                                 const NewtonOptions& options) {
    // The plan depends on two ratios. They are taken in logarithms, as λ and ε may be anything.
    const double costRange = problem.cost.maxCoeff() - problem.cost.minCoeff();
    const double logSharpness =
        std::log(problem.lambda) + std::log(costRange) - std::log(problem.epsilon);
    const double logEpsilon =
        std::log(problem.epsilon) + std::max(logSharpness - std::log(sharpest), 0.0);
    const double sharpness = std::min(std::exp(logSharpness), sharpest);
    const int stages =
        sharpness > 8 ? static_cast<int>(std::ceil(std::log(sharpness / 8) / std::log(stageFactor)))
                      : 0;
    const double firstBlur = std::pow(stageFactor, stages);

    Vector scores;
    double softness = 0;
    const double scoreRange =
        problem.kappa > 0 ? problem.scores.maxCoeff() - problem.scores.minCoeff() : 0;
    if (scoreRange > 0) {
        scores = (problem.scores.array() - problem.scores.minCoeff()) / scoreRange;
        scores.array() -= scores.dot(problem.mass);
        const double logSoftness = logEpsilon - std::log(problem.kappa) - 2 * std::log(scoreRange);
        softness = std::clamp(std::exp(logSoftness), 1e-30, 1e30);
    }

    if (costRange > 0) {
        problem.cost = problem.cost / costRange * (-sharpness / firstBlur);
    } else {
        problem.cost.setZero();
    }
    const auto rows = static_cast<double>(problem.cost.rows());
    DualPoint point(std::move(problem.cost), problem.mass, scores, softness * firstBlur, stop);
    Ascent ascent(point, options, stop);
    for (int remaining = stages; remaining > 0; --remaining) {
        // Mass left in the wrong place gets four times harder to move with every stage.
        ascent.climbTo(remaining > 2 ? std::min(1e-4, 0.01 / rows) : 1e-2);
        point.sharpen(stageFactor);
    }
    ascent.climbTo(options.tolerance);

    const double error = point.marginalError();
    const SolverReport report{error <= options.tolerance, ascent.steps(), error};
    if (options.observer) {
        options.observer(point.weights(), report);
    }
    return {point.takeWeights(), report};
}

} // namespace ballast
