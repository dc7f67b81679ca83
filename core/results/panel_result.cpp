#include "core/results/panel_result.h"

#include "core/base/lists.h"
#include "core/base/stopwatch.h"
#include "core/classify/model_cache.h"
#include "core/classify/one_vs_rest.h"
#include "core/pipeline/catalogue.h"
#include "core/pipeline/training.h"

#include <algorithm>
#include <future>
#include <span>

namespace ballast {
namespace {

/// Empty if there is nothing to say.
Notes notesOnHyperplane(const PanelResult& result, double cut) {
    const std::string where = whereItWorks(*result.workspace);
    const std::string subject = wordsFor(result.recipe.classifier).subject;
    if (result.realScores.high <= cut || result.realScores.low > cut) {
        return {Note::warning("{}{} calls every point {}", where, subject,
                              result.realScores.high <= cut ? "majority" : "minority")};
    }
    if (result.flatScore) {
        return {
            Note::warning("{}{} finds no boundary: it scores all points alike", where, subject)};
    }
    if (result.baselineFindsNone && result.changesAnything()) {
        return {Note::info("{}{} alone calls every point majority", where, subject)};
    }
    return {};
}

/// The baseline, on its way beside the fit. That is only for small data, where the fit leaves a
/// core idle, and not for a linear model, which takes less time than a thread.
std::future<SharedModel> startBaseline(const Dataset& data, const Recipe& recipe, Seed seed,
                                       const RunOptions& options) {
    if (!data.hasBothSides() || data.points.size() > 10'000 ||
        findClassifier(recipe.classifier.id).traits.isLinear ||
        recipe.method() == samplers().front().id) {
        return {};
    }
    return std::async(std::launch::async, [&, seed] {
        return trainBaseline(
            recipe.classifier, data,
            {.stop = options.stop, .models = options.models, .share = options.share}, seed);
    });
}

void addBaseline(PanelResult& result, std::future<SharedModel> early, Seed seed,
                 const RunOptions& options) {
    const Stopwatch clock;
    if (!result.changesAnything()) {
        result.baseline = result.model;
    } else {
        result.baseline = early.valid() ? early.get()
                                        : trainBaseline(result.recipe.classifier,
                                                        result.workspace->working, options, seed);
    }
    result.seconds.classify += clock.seconds();
    const bool noted = contains(result.resampling.steps, result.baseline, &StepResult::guide);
    if (!noted && !result.baseline->converged && result.model->converged) {
        append(result.classifierNotes, result.baseline->notes, "before oversampling, ");
    }
}

Quantity hingeLossOf(const Model& svm, const Dataset& real, const std::stop_token& stop) {
    const Vector scores = svm.scores(real.points, stop);
    const auto lossOf = [&](Index row) {
        return std::max(0.0, 1 - (real.isMinority(row) ? scores(row) : -scores(row)));
    };
    return {Quantity::Kind::Amount, "loss", real.allRows(), transformed(real.allRows(), lossOf)};
}

/// On the margin or inside it, to within the SVM's tolerance.
Quantity supportOf(const PanelResult& result) {
    const Resampling& resampling = result.resampling;
    const Vector real = result.model->scores(result.workspace->working.points);
    const Vector made = resampling.made() > 0 ? result.model->scores(resampling.points) : Vector();
    Indices support = resampling.keptRows();
    std::erase_if(support, [&](Index row) {
        const double score = row < real.size() ? real(row) : made(row - real.size());
        return (result.isMinority(row) ? score : -score) > 1.002;
    });
    return Quantity::members("support vectors", support);
}

/// "42 + 159 − 3 = 198", "201 → 84", "42 × 2.89".
std::string describeSide(const PanelResult& result, bool minority) {
    const Resampling& resampling = result.resampling;
    const Dataset& data = result.workspace->working;
    const Index real = minority ? data.minorityCount() : data.majorityCount();
    const Index added = std::ranges::count_if(
        resampling.labels, [&](Index label) { return data.minorityClasses[label] == minority; });
    const Index removed = std::ranges::count_if(
        resampling.removed, [&](Index row) { return result.isMinority(row) == minority; });
    std::string text = std::to_string(real);
    if (removed > 0 && resampling.steps.size() == 1) {
        text += fmt::format(" → {}", real + added - removed);
    } else if (added + removed > 0) {
        text +=
            fmt::format("{}{} = {}", added > 0 ? fmt::format(" + {}", added) : "",
                        removed > 0 ? fmt::format(" − {}", removed) : "", real + added - removed);
    }
    if (const ClassWeights& weights = resampling.weights; weights != ClassWeights()) {
        text += " × " + formatBrief(minority ? weights.minority : weights.majority);
    }
    return text;
}

/// "200, 60 → 200, 20 → 200".
std::string describeClasses(const PanelResult& result) {
    const Dataset& data = result.workspace->working;
    Indices after(data.minorityClasses.size());
    for (const Index row : result.resampling.keptRows()) {
        ++after[result.resampling.labelOf(data, row)];
    }
    std::vector<std::string> sizes;
    for (const NamedClass& one : data.apart) {
        const Index before = data.countOf(one.label);
        sizes.push_back(std::to_string(before) +
                        (after[one.label] == before ? "" : fmt::format(" → {}", after[one.label])));
    }
    return listed(sizes);
}

/// The minority rows whose scores do not pass the cut.
Indices minorityUpTo(double cut, std::span<const double> scores, const Dataset& data) {
    const Indices minority = data.minorityRows();
    return picked(minority, keptIf(indexRange(0, std::ssize(scores)),
                                   [&](Index i) { return scores[i] <= cut; }));
}

void scoreMinority(PanelResult& result, const std::stop_token& stop) {
    const Dataset& data = result.workspace->working;
    const Matrix minority = selectRows(data.points, data.minorityRows());
    const Vector after = result.scores(minority, stop);
    const Vector before =
        result.changesAnything() ? result.baseline->scores(minority, stop) : after;
    result.minorityScores.assign(after.begin(), after.end());
    result.missedBefore = minorityUpTo(0, {before.data(), result.minorityScores.size()}, data);
}

/// Puts all that is drawn on the plane of the result's workspace.
void projectOntoPlane(PanelResult& result) {
    const Workspace& workspace = *result.workspace;
    result.syntheticView = workspace.toView(result.resampling.points);
    result.outlines = outlinesOf(result.resampling, workspace, result.syntheticView);
    result.priorViews.clear();
    for (const StepResult& step : result.resampling.steps) {
        result.priorViews.push_back(step.transport ? workspace.toView(step.transport->prior)
                                                   : ViewPoints());
    }
    if (!result.model || result.model->hyperplane()) {
        return;
    }
    const Plane plane = workspace.planeInWorking();
    result.planeAfter = result.model->onPlane(plane);
    result.planeBefore =
        result.changesAnything() ? result.baseline->onPlane(plane) : result.planeAfter;
    if (const OneVsRest* const classes = result.model->byClass()) {
        result.regionsAfter = classes->regionsOn(plane);
        result.regionsBefore = result.changesAnything()
                                   ? result.baseline->byClass()->regionsOn(plane)
                                   : result.regionsAfter;
    }
}

} // namespace

Indices PanelResult::missed(FixedThreshold threshold) const {
    return minorityUpTo(decision.at(threshold).cut, minorityScores, workspace->working);
}

Notes PanelResult::allNotes(FixedThreshold threshold) const {
    Notes all = Fit::allNotes();
    if (model && model->hyperplane()) {
        append(all, notesOnHyperplane(*this, decision.at(threshold).cut));
    }
    return all;
}

Settings PanelResult::automaticOfClassifier() const {
    Settings values = model ? model->automatic : Settings();
    values[thresholdKey] = decision.threshold;
    return values;
}

std::optional<Value> PanelResult::resolved(const RecipeParameter& entry) const {
    const Settings values =
        entry.slot.part == Part::Classifier ? automaticOfClassifier() : Settings();
    return values.contains(entry.parameter->key) ? values.at(entry.parameter->key)
                                                 : resampling.resolved(entry);
}

double PanelResult::scoreInPlane(double x, double y) const {
    const Plane plane = workspace->planeInWorking();
    return scores(plane.origin +
                  (plane.axes * Eigen::Vector2d(x, y).head(plane.axes.cols())).transpose())(0);
}

bool PanelResult::isDrawnExactly() const {
    const LinearModel* const plane = model ? model->hyperplane() : nullptr;
    return !workspace->showsSlice() ||
           (plane &&
            (workspace->plane.axes.transpose() * plane->w).norm() >= (1 - 1e-12) * plane->w.norm());
}

const Model* PanelResult::guide() const {
    const std::vector<StepResult>& steps = resampling.steps;
    const auto guided =
        std::ranges::find_if(steps, [](const StepResult& step) { return step.guide != nullptr; });
    if (guided == steps.end()) {
        return recipe.classifier.id == guideClassifier().id ? baseline.get() : nullptr;
    }
    if (guided->guideIsBaseline) {
        return guided->guide.get();
    }
    return guideOf(recipe.steps[guided - steps.begin()]) == withoutDecision(recipe.classifier)
               ? baseline.get()
               : nullptr;
}

std::string PanelResult::summary() const {
    const Dataset& data = workspace->working;
    const bool apart = data.keepsClassesApart();
    if (share < 1) {
        return apart ? "preview"
                     : fmt::format("{} vs {}  ·  preview", data.minorityCount(),
                                   data.majorityCount());
    }
    std::string text = apart ? describeClasses(*this)
                             : describeSide(*this, true) + " vs " + describeSide(*this, false);
    if (const StepResult* const step = resampling.transportStep()) {
        const SolverReport& solver = step->transport->solver;
        text += fmt::format("  ·  {} {}", solver.converged ? "converged in" : "not converged after",
                            counted(solver.iterations, "step"));
        if (const auto even = step->figures.find(effectiveShareFigure);
            even != step->figures.end() && step->guide) {
            text += "  ·  effective share " + formatPercent(even->second);
        }
    }
    return metric ? text + "  ·  distance learned in " + counted(metric->iterations, "step") : text;
}

SharedResult shownIn(const SharedResult& result, const SharedWorkspace& workspace) {
    if (!result || result->workspace == workspace) {
        return result;
    }
    auto moved = std::make_shared<PanelResult>(*result);
    moved->workspace = workspace;
    projectOntoPlane(*moved);
    return moved;
}

SharedWorkspace boundaryPlaneOf(const PanelResult& result) {
    const Workspace& workspace = *result.workspace;
    const bool wanted = workspace.spec.plane == PlaneKind::Boundary &&
                        workspace.spec.axes.empty() && workspace.showsSlice();
    return wanted && result.model && result.model->hyperplane() && !result.flatScore
               ? turnedTo(workspace, result.model->hyperplane()->w)
               : nullptr;
}

std::vector<SharedResult> onBoundaryPlane(std::vector<SharedResult> results, Index panel) {
    if (const SharedWorkspace turned =
            boundaryPlaneOf(*results[std::min(panel, std::ssize(results) - 1)])) {
        std::ranges::for_each(results,
                              [&](SharedResult& result) { result = shownIn(result, turned); });
    }
    return results;
}

PanelResult computePanel(const SharedWorkspace& workspace, const Panel& panel, Seed seed,
                         RunOptions options, const Settings& protocol) {
    const Dataset& data = workspace->working;
    // The guide is often the baseline too.
    ModelCache ownModels;
    options.models = options.models ? options.models : &ownModels;
    std::future<SharedModel> early = startBaseline(data, panel.recipe, seed, options);
    PanelResult result{fitAndDecide(data, panel.recipe, seed, options, protocol), workspace,
                       panel.recipe, panel.leaks, protocol};
    result.share = options.share;
    for (const StepResult& step : result.resampling.steps) {
        std::ranges::copy(step.quantities, std::back_inserter(result.quantities));
    }
    if (!result.model) {
        projectOntoPlane(result);
        return result;
    }

    addBaseline(result, std::move(early), seed, options);
    if (const Model* const svm = result.guide(); svm && !svm->byClass()) {
        result.quantities.push_back(hingeLossOf(*svm, data, options.stop));
    }
    if (findClassifier(panel.recipe.classifier.id).traits.scores == ScoreKind::Margin &&
        !data.keepsClassesApart()) {
        result.quantities.push_back(supportOf(result));
    }
    if (!data.keepsClassesApart()) {
        scoreMinority(result, options.stop);
    }
    if (result.model->hyperplane()) {
        const Vector scores = result.scores(data.points);
        result.realScores = {scores.minCoeff(), scores.maxCoeff()};
        result.baselineFindsNone = result.baseline->scores(data.points).maxCoeff() <= 0;
    }
    projectOntoPlane(result);
    return result;
}

} // namespace ballast
