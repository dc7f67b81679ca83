// OTOS and its two simplified forms.
#include "core/base/limits.h"
#include "core/base/memory.h"
#include "core/base/parameter_makers.h"
#include "core/base/text.h"
#include "core/samplers/guide.h"
#include "core/samplers/otos/diagnosis.h"
#include "core/samplers/otos/weights.h"
#include "core/samplers/sampler.h"
#include "core/transport/paper_solver.h"
#include "core/transport/prior.h"
#include "core/transport/streamed_solver.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

constexpr Key<Index> iterationsKey{"iterations"};

/// A preview's plan reaches only so many minority points.
constexpr Index mostPreviewedColumns = 600;

enum class Solver { Exact, AsPrinted };
constexpr std::array solverChoices{
    Named<Solver>{Solver::Exact, "exact", "Exact"},
    Named<Solver>{Solver::AsPrinted, "paper", "Algorithm 1, as printed"}};
constexpr ChoiceKey<Solver> solverKey{"solver", solverChoices};

constexpr const char* citation = "Yan, Tan, Xu, Cao, Ng, Min and Wu, Oversampling for Imbalanced "
                                 "Data via Optimal Transport, AAAI 2019.";

void noteOnSolver(const SolverReport& report, bool asPrinted, SamplerOutput& result) {
    if (!report.converged && asPrinted) {
        result.notes.push_back(
            Note::warning("Algorithm 1 has not converged after {}, so this is not "
                          "the minimiser: use the exact solver",
                          counted(report.iterations, "iteration")));
    } else if (!report.converged) {
        result.notes.push_back(
            Note::warning("the solver has not converged (marginal error {}): raise ε",
                          formatBrief(report.marginalError)));
    }
}

/// A series of solves that differ in ε alone chooses once.
double automaticMultiple(const SamplerInput& input, const Vector& scores) {
    Settings key = input.arguments.values();
    key.erase(epsilonKey);
    return input.scratch.recall("multiple", formatSettings(key),
                                [&] { return lowestMultipleThatStays(input, scores); });
}

void chooseWeights(const SamplerInput& input, const Vector& scores, double sigma,
                   TransportProblem& problem, SamplerOutput& result) {
    const auto choose = [&](Key<double> key, double scale) {
        result.automatic[key] = scale;
        return input.arguments.atScale(key, scale);
    };
    if (problem.kappa > 0) {
        problem.lambda = choose(lambdaKey, lambdaScale(problem, sigma));
        if (!input.arguments.values().contains(lambdaKey) && !result.guideWasFlat) {
            const Value multiple = result.adjusted[lambdaKey] =
                asMultiple(automaticMultiple(input, scores));
            problem.lambda = atScale(multiple, problem.lambda);
        }
    }
    problem.epsilon = choose(epsilonKey, epsilonScale(problem.lambda, sigma));
}

/// The prior and its costs, which no λ, ε or γ changes.
struct PriorCosts {
    Prior prior;
    CostFactors factors;
    double sigma;
    /// Their product. It is kept only for a series of solves.
    Matrix cost{};
};

PriorCosts& priorCostsOf(const SamplerInput& input, const Matrix& minority) {
    Settings key{{"count", static_cast<double>(input.count)}};
    for (const Parameter& parameter : priorParameters()) {
        key[parameter.key] = input.arguments.values().at(parameter.key);
    }
    return input.scratch.recall("departure", formatSettings(key), [&] {
        Prior prior = drawPrior(input.arguments, minority, input.count, input.seed);
        CostFactors cost(prior.shape, minority);
        // σ is taken at width 1. Otherwise the automatic values would cancel the width exactly.
        const double sigma = costScale(cost, minority);
        cost.starts *= prior.width;
        return PriorCosts{std::move(prior), std::move(cost), sigma};
    });
}

/// Equal for problems that differ in ε alone.
std::string seriesKey(const SamplerInput& input, const TransportProblem& problem) {
    Settings values = input.arguments.values();
    values.erase(epsilonKey);
    return fmt::format("{} {} {}", formatSettings(values), problem.kappa,
                       fmt::join(problem.scores, " "));
}

/// Goes on from the last solve, if that was of the same problem at a larger ε.
TransportSolution solveWarm(const SamplerInput& input, TransportProblem problem,
                            const Matrix& cost) {
    const std::string key = seriesKey(input, problem);
    const double epsilon = problem.epsilon;
    const auto begin = [&] {
        problem.cost = cost;
        return TransportPath(problem, input.stop, {input.tolerance});
    };
    if (!input.memo->recall("path", key, begin).leadsTo(epsilon)) {
        input.memo->forget("path");
    }
    TransportPath& path = input.memo->recall("path", key, begin);
    const SolverReport report = path.advanceTo(epsilon);
    return {path.weights(), report};
}

/// A series of solves goes faster with each stored plan as the start of the next. Its plan stays in
/// memory between them, so it has to be small.
bool isSeries(const SamplerInput& input, const CostFactors& cost) {
    return input.memo && cost.starts.rows() * cost.ends.rows() < 6'000'000;
}

TransportSolution solveStored(const SamplerInput& input, TransportProblem problem,
                              PriorCosts& costs, bool asPrinted, const PlanObserver& observer) {
    if (costs.cost.size() == 0) {
        costs.cost = costs.factors.whole();
    }
    if (isSeries(input, costs.factors) && !asPrinted) {
        return solveWarm(input, std::move(problem), costs.cost);
    }
    problem.cost = std::exchange(costs.cost, {});
    if (asPrinted) {
        return solveAsPrinted(problem, static_cast<int>(input.arguments[iterationsKey]), input.stop,
                              observer);
    }
    return solveTransport(std::move(problem), input.stop,
                          {.tolerance = input.tolerance, .observer = observer});
}

PlanSolution solve(const SamplerInput& input, TransportProblem problem, PriorCosts& costs,
                   bool asPrinted, const PlanObserver& observer) {
    const Index rows = costs.factors.starts.rows();
    const Index columns = costs.factors.ends.rows();
    const bool series = isSeries(input, costs.factors);
    const double stored = (asPrinted || series ? 4 : 2) * static_cast<double>(rows * columns);
    // Whether a series follows shows only at its second solve.
    const bool follows =
        series && input.memo->recall("solves", seriesKey(input, problem), [] { return 0; })++ > 0;
    if (!asPrinted && (!limits::fitsInMemory(stored) ||
                       (!follows && suitsStreaming(rows, columns, costs.factors.ends.cols())))) {
        if (std::optional<PlanSolution> solution =
                solveStreamed(costs.factors, problem, limits::fitsInMemory(stored), input.stop,
                              {.tolerance = input.tolerance, .observer = observer})) {
            return *std::move(solution);
        }
    }
    limits::checkMemory(stored, "the transport plan",
                        asPrinted ? "use the exact solver, or fewer rows"
                                  : "raise ε, lower the amount (ratio), or use fewer rows");
    const MemoryClaim claim(stored, input.stop);
    TransportSolution solution = solveStored(input, std::move(problem), costs, asPrinted, observer);
    return {Plan(std::move(solution.weights)), solution.report};
}

template <Form form>
SamplerOutput drawByTransport(const SamplerInput& input) {
    const Arguments& arguments = input.arguments;
    Indices rows = input.data.minorityRows();
    if (input.share < 1) {
        rows = picked(rows, evenSample(std::ssize(rows), mostPreviewedColumns));
    }
    const bool asPrinted = form == Form::Full && arguments[solverKey] == Solver::AsPrinted;
    limits::checkPlan(input.count, std::ssize(rows), input.data.points.cols());
    const Matrix minority = selectRows(input.data.points, rows);
    const Vector scores = form == Form::Alpha ? Vector::Zero(input.data.points.rows())
                                              : input.guide().scores(input.data.points, input.stop);
    PriorCosts& costs = priorCostsOf(input, minority);
    const Prior& prior = costs.prior;
    const Vector majorityScores = scores(input.data.majorityRows());
    const Vector mass = shiftedMass(scores(rows), form == Form::Alpha ? 0 : arguments[shiftKey]);

    SamplerOutput result;
    TransportProblem problem{
        .mass = mass,
        .scores = scores(rows),
        .kappa =
            form == Form::Full ? static_cast<double>(majorityScores.size() * input.fullCount) : 0};
    result.guideWasFlat = form != Form::Alpha && isFlat(scores);
    chooseWeights(input, scores, costs.sigma, problem, result);
    const double lambda = problem.lambda;
    const double epsilon = problem.epsilon;

    // A new point's score is the mean of its parents'. Under a kernel that is the score of their
    // mean in the kernel's feature space.
    const auto outcomeOf = [&](const Plan& plan) {
        return transported(plan, prior.points(), minority, scores(rows), input.stop);
    };
    const auto termsOf = [&](const Transported& outcome) {
        return TransportObjective{form == Form::Full ? marginPenalty(outcome.scores, majorityScores)
                                                     : 0,
                                  lambda * outcome.cost, -epsilon * outcome.entropy};
    };
    PlanObserver observer;
    if (input.observer) {
        observer = [&](const Plan& plan, const SolverReport& report) {
            const Transported outcome = outcomeOf(plan);
            input.observer({Stage::Transport,
                            outcome.points,
                            {},
                            report.iterations,
                            termsOf(outcome).total(),
                            report.marginalError});
        };
    }

    const PlanSolution solution = solve(input, std::move(problem), costs, asPrinted, observer);
    Transported outcome = outcomeOf(solution.plan);
    result.transport = {prior.points(), mass, solution.report, termsOf(outcome)};
    result.points = std::move(outcome.points);
    result.lineage = Lineage(solution.plan, rows);
    result.quantities = {{Quantity::Kind::Amount, "mass", rows, {mass.begin(), mass.end()}}};

    noteOnSolver(solution.report, asPrinted, result);
    diagnoseTransport(form, input, minority, result);
    return result;
}

Parameter weightParameter(Key<double> key, std::string label, std::string help, Range multiples,
                          std::vector<double> fairGrid) {
    Parameter weight = logParameter(key, std::move(label), std::move(help), std::nullopt,
                                    {1e-1, 1e5}, anyPositive);
    weight.multiples = multiples;
    // The paper's grid, falling, so that each solve can start from the one before.
    weight.grid = {1e5, 1e4, 1e3, 100, 10, 1, 0.1};
    weight.fairGrid = std::move(fairGrid);
    return weight;
}

Parameters parametersFor(Form form) {
    Parameters parameters;
    if (form == Form::Full) {
        parameters.push_back(withEnds(
            weightParameter(lambdaKey, "λ  transport cost",
                            "The weight of the transport cost against the margin term. A low λ "
                            "squeezes the points onto a line parallel to the boundary; a high λ "
                            "leaves only the transport, which is OTOS-β. Automatic is the lowest "
                            "multiple of the "
                            "data's own scale that keeps the points on the minority.",
                            {0.01, 300}, {10, 1, 0.1}),
            "squeezed onto a line", "follows the class"));
    }
    parameters.push_back(withEnds(
        weightParameter(
            epsilonKey, "ε  blur",
            "The weight of the plan's entropy. A low ε puts each new point on a real one; a high ε "
            "averages many, until all collapse onto the mean.",
            {0.05, 100}, {10, 3, 1, 0.3, 0.1}),
        "near copies", "one average"));
    if (form != Form::Alpha) {
        parameters.push_back(
            withFairGrid(linearParameter(shiftKey, "γ  shift",
                                         "How strongly mass moves to minority points with a high "
                                         "hinge loss. 0 treats all alike; the paper uses 1.",
                                         1, {0, 3}, {0, 1000}),
                         {1, 0.5, 0}));
        parameters.back().advanced = form == Form::Full;
        std::ranges::copy(guideParameters(), std::back_inserter(parameters));
    }
    std::ranges::copy(priorParameters(), std::back_inserter(parameters));
    if (form == Form::Full) {
        parameters.push_back(choiceParameter(
            solverKey, "Solver",
            "The exact solver finds the minimiser of the paper's Eq. 13. The paper's "
            "Algorithm 1 oscillates at most settings, and is here to show that."));
        parameters.back().advanced = true;
        parameters.push_back({.key = iterationsKey,
                              .label = "Iterations",
                              .help = "How many rounds of Algorithm 1 to run, at most.",
                              .defaultValue = 50.0,
                              .whole = true,
                              .slider = {1, 100},
                              .valid = {1, 1e5},
                              .onlyWhen = chosen(solverKey, Solver::AsPrinted)});
    }
    parameters.push_back(ratioParameter());
    return parameters;
}

} // namespace

Sampler otosAlpha() {
    return {{"otos-alpha",
             "OTOS-α",
             "Oversampling by optimal transport: moves random points onto the minority, evenly.",
             {"OTOS-α is the simplest form of oversampling by optimal transport. It draws random "
              "points, the prior points, and finds the cheapest plan that moves their mass onto "
              "the minority, an equal share onto each minority point. A new point is the average "
              "of where one prior point's mass goes, so the whole class shapes it.",
              "minimise ⟨T, C⟩ − ε·H(T)\n"
              "T: transport plan. C: squared distances from prior to minority points. ⟨T, C⟩: "
              "transport cost. H: entropy. ε: blur.",
              "Averages stay inside the minority's convex hull, and can fall in a gap between its "
              "clusters. A high ε collapses them onto their mean.",
              citation},
             parametersFor(Form::Alpha)},
            drawByTransport<Form::Alpha>,
            {Family::Otos}};
}

Sampler otosBeta() {
    return {
        {"otos-beta",
         "OTOS-β",
         "Oversampling by optimal transport, with more new points where an SVM makes mistakes.",
         {"OTOS-β is oversampling by optimal transport, weighted toward the hard minority points. "
          "It draws random points, the prior points, and moves them onto the minority by the "
          "cheapest plan. A minority point with a higher loss under a guiding SVM (support vector "
          "machine) receives more of their mass, so new points gather by the boundary.",
          "minimise ⟨T, C⟩ − ε·H(T), with masses ∝ exp(γ · hinge loss)\n"
          "T: transport plan. C: squared distances from prior to minority points. ⟨T, C⟩: "
          "transport cost. H: entropy. ε: blur. γ: shift.",
          "An outlier has the highest loss, so new points pile up on it and drag the boundary.",
          citation},
         parametersFor(Form::Beta)},
        drawByTransport<Form::Beta>,
        {Family::Otos}};
}

Sampler otos() {
    return {
        {"otos",
         "OTOS",
         "Oversampling by optimal transport. It carries random points onto the rare class.",
         {"OTOS is oversampling by optimal transport. It draws random points, the prior points, "
          "and moves them onto the minority, more of them where a guiding SVM (support vector "
          "machine) has a high loss. A margin term keeps the new points off the majority, so an "
          "outlier's mass is spread thinly over many points and they do not pile up on it.",
          "minimise Ω(T) + λ·⟨T, C⟩ − ε·H(T)\n"
          "T: transport plan. C: squared distances from prior to minority points. ⟨T, C⟩: "
          "transport cost. H: entropy. λ, ε: their weights.\n"
          "Ω: margin term, ½ Σ (gap in SVM score − 1)² over pairs of a new and a majority point.",
          "The margin term evens out the scores, so a low λ flattens the points onto a line. A "
          "linear SVM is a poor guide where no line separates the classes, as on rings or XOR; the "
          "RBF (radial basis function) guide is Ballast's extension for those.",
          citation},
         parametersFor(Form::Full)},
        drawByTransport<Form::Full>,
        {Family::Otos}};
}

} // namespace ballast
