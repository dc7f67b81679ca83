#include "core/results/stages.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/numeric/neighbours.h"
#include "core/pipeline/catalogue.h"
#include "core/samplers/neighbour_count.h"
#include "core/samplers/otos/diagnosis.h"
#include "core/tables/workspace.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ballast {
namespace {

const StepResult& firstStepOf(const PanelResult& result) {
    return result.resampling.steps.front();
}

std::string subjectOf(const PanelResult& result) {
    return wordsFor(result.recipe.classifier).subject;
}

bool isByTransport(const PanelResult& result) {
    return firstStepOf(result).transport.has_value();
}

bool takes(const PanelResult& result, std::string_view key) {
    return firstStepOf(result).parameters.contains(std::string(key));
}

void tellProblem(const PanelResult& result, StageStory& story) {
    const Dataset& data = result.workspace->working;
    if (data.keepsClassesApart()) {
        story.sentence = fmt::format("The largest class has {} points, and the smallest {}.",
                                     data.countOf(data.apart.front().label),
                                     data.countOf(data.apart.back().label));
        return;
    }
    story.missed = result.missedBefore;
    if (const SharedModel& guide = firstStepOf(result).guide; guide && guide != result.baseline) {
        story.guide = guide;
        story.missed = keptIf(data.minorityRows(), [&](Index row) {
            return guide->scores(data.points.row(row))(0) <= 0;
        });
    }
    story.sentence =
        capitalised(fmt::format("{}{} misses {} of the {}.", whereItWorks(*result.workspace),
                                story.guide ? "the guiding SVM" : subjectOf(result),
                                story.missed.empty() ? "none" : std::to_string(story.missed.size()),
                                counted(data.minorityCount(), "rare point")));
}

/// The share of the new points that each real minority row gets as mass, or starts.
std::vector<double> weightsOf(const PanelResult& result) {
    const StepResult& step = firstStepOf(result);
    const Indices minority = result.workspace->working.minorityRows();
    std::vector<double> weights(minority.size());
    for (Index i = 0; step.transport && i < step.transport->mass.size(); ++i) {
        weights[placeIn(minority, step.lineage.planRows()[i])] = step.transport->mass(i);
    }
    for (const std::array<Parent, 2>& pair : step.lineage.pairs()) {
        if (result.isMinority(pair[0].row)) {
            weights[placeIn(minority, pair[0].row)] += 1 / static_cast<double>(step.made);
        }
    }
    return weights;
}

std::string describeWeights(const PanelResult& result, const std::vector<double>& weights) {
    const auto [least, most] = std::ranges::minmax(weights);
    if (isByTransport(result)) {
        return most < 1.001 * least
                   ? fmt::format("Every rare point has the same weight, {}.", formatPercent(most))
                   : fmt::format("Points on the wrong side weigh more, up to {}. γ says how much.",
                                 formatPercent(most));
    }
    const auto times = [&](double share) {
        return std::lround(share * static_cast<double>(firstStepOf(result).made));
    };
    if (times(most) - times(least) <= 1 && times(least) > 0) {
        return fmt::format("The rare points take turns: each starts {}{}.",
                           times(least) < times(most) ? fmt::format("{} or ", times(least)) : "",
                           counted(times(most), "new point"));
    }
    return fmt::format("{} of the {} rare points start new ones, up to {} each.",
                       std::ranges::count_if(weights, [](double share) { return share > 0; }),
                       weights.size(), times(most));
}

Index exampleOf(const PanelResult& result, std::optional<PointId> focus) {
    const StepResult& step = firstStepOf(result);
    if (focus && focus->synthetic && focus->index < step.made) {
        return focus->index;
    }
    const bool isReal = focus && !focus->synthetic;
    const Matrix& real = result.workspace->working.points;
    // Otherwise one that is easy to see: on a long line, or well shared out.
    const auto meritOf = [&](Index point) {
        if (step.transport) {
            return isReal ? step.lineage.weightOf(point, focus->index)
                          : -step.lineage.parentsOf(point)[0].weight;
        }
        const std::array<Parent, 2>& pair = step.lineage.pairs()[point];
        return isReal ? static_cast<double>(pair[0].row == focus->index)
                      : (real.row(pair[0].row) - real.row(pair[1].row)).norm() *
                            std::min(pair[0].weight, pair[1].weight);
    };
    return std::ranges::max(indexRange(0, std::min<Index>(step.made, isReal ? 2000 : 8)), {},
                            meritOf);
}

void tellPlan(const PanelResult& result, StageStory& story) {
    const StepResult& step = firstStepOf(result);
    if (step.transport) {
        story.sources = step.lineage.parentsOf(*story.example);
        story.sources = keptIf(story.sources, [most = story.sources[0].weight](const Parent& one) {
            return one.weight >= std::min(0.01, most / 2);
        });
        story.sentence = fmt::format("This prior point is shared among {}. ε says how widely.",
                                     counted(std::ssize(story.sources), "rare point"));
        return;
    }
    const Dataset& data = result.workspace->working;
    const Index start = step.lineage.pairs()[*story.example][0].row;
    std::set<Index> partners;
    for (const std::array<Parent, 2>& pair : step.lineage.pairs()) {
        if (pair[0].row == start) {
            partners.insert(pair[1].row);
        }
    }
    // A few draws may not have reached them all. Some variants choose their partners otherwise.
    const Indices nearest =
        takes(result, neighboursKey.name)
            ? nearestNeighbours(
                  data.points, {start}, data.minorityRows(),
                  static_cast<Index>(std::get<double>(step.parameters.at(neighboursKey))))[0]
            : Indices();
    const bool areNearest =
        std::ranges::all_of(partners, [&](Index row) { return contains(nearest, row); });
    story.sources = transformed(areNearest ? nearest : Indices(partners.begin(), partners.end()),
                                [](Index row) {
                                    return Parent{row, 1};
                                });
    story.sentence =
        areNearest
            ? fmt::format("This point picks a partner among its {}. k says how many.",
                          counted(std::ssize(nearest), "nearest rare point"))
            : fmt::format("This point has drawn {}.", counted(std::ssize(partners), "partner"));
}

std::string describeNewPoints(const PanelResult& result, std::optional<Index> example) {
    const Resampling& resampling = result.resampling;
    if (example && isByTransport(result)) {
        return fmt::format("All {} move to the average of their shares.{}",
                           firstStepOf(result).made,
                           takes(result, lambdaKey.name) ? " λ says how freely." : "");
    }
    if (example) {
        return fmt::format(
            "Each of the {} lies on the way to a partner, this one at {}.",
            firstStepOf(result).made,
            formatPercent(std::abs(firstStepOf(result).lineage.pairs()[*example][1].weight)));
    }
    const std::string added = counted(resampling.made(), "point") + " added";
    const std::string removed = counted(std::ssize(resampling.removed), "point") + " removed";
    if (resampling.made() > 0) {
        return added + (resampling.removed.empty() ? "." : ", and " + removed + '.');
    }
    if (resampling.removed.empty()) {
        return resampling.weighsClasses()
                   ? "No point is added: a mistake on the rare class now costs more."
                   : "No point is added or removed.";
    }
    return removed + '.';
}

} // namespace

bool hasStage(const PanelResult& result, MethodStage stage) {
    const StepResult& step = firstStepOf(result);
    const bool interpolates =
        findSampler(result.recipe.steps[0].id).traits.family == Family::Smote &&
        !step.lineage.pairs().empty();
    return (stage != MethodStage::Weights && stage != MethodStage::Plan) ||
           ((step.transport || interpolates) && step.made > 0 &&
            !result.workspace->working.keepsClassesApart());
}

std::string sliderOf(const Recipe& recipe, MethodStage stage) {
    const std::array<std::vector<std::string>, stageChoices.size()> candidates{
        {{}, {shiftKey}, {epsilonKey, neighboursKey}, {lambdaKey, ratioKey}, {}}};
    for (const std::string& key : candidates.at(static_cast<std::size_t>(stage))) {
        if (findParameter(recipe.typeAt({}).parameters, key)) {
            return key;
        }
    }
    return {};
}

StageStory tellStage(const PanelResult& result, MethodStage stage, std::optional<PointId> focus,
                     FixedThreshold threshold) {
    StageStory story{hasStage(result, stage) ? stage : MethodStage::Problem};
    tellProblem(result, story);
    if (story.stage == MethodStage::Problem) {
        return story;
    }
    story.missed.clear();
    if (story.stage >= MethodStage::Plan && story.stage < MethodStage::Result &&
        hasStage(result, MethodStage::Plan)) {
        story.example = exampleOf(result, focus);
    }
    if (story.stage == MethodStage::Weights) {
        story.weights = weightsOf(result);
        story.sentence = describeWeights(result, story.weights);
    } else if (story.stage == MethodStage::Plan) {
        story.weights = isByTransport(result) ? weightsOf(result) : std::vector<double>();
        tellPlan(result, story);
    } else if (story.stage == MethodStage::NewPoints) {
        story.sentence = describeNewPoints(result, story.example);
    } else if (result.workspace->working.keepsClassesApart()) {
        story.sentence = "Trained again, the classifier gives each class these regions.";
    } else {
        story.sentence = capitalised(fmt::format(
            "{}trained again, {} misses {}, where it missed {}.", whereItWorks(*result.workspace),
            subjectOf(result), result.missed(threshold).size(), result.missedBefore.size()));
    }
    return story;
}

std::optional<Recipe> withoutMarginTerm(const PanelResult& result) {
    if (!takes(result, lambdaKey.name) || !hasStage(result, MethodStage::Plan)) {
        return std::nullopt;
    }
    Recipe recipe{{{marginlessSampler().id}}};
    for (const auto& [key, value] : result.recipe.steps[0].settings) {
        if (findParameter(marginlessSampler().parameters, key)) {
            recipe.steps[0].settings[key] = value;
        }
    }
    // The same blur is the same ε/λ, which a multiple is already.
    if (Settings& settings = recipe.steps[0].settings;
        settings.contains(epsilonKey) && !factorOf(settings[epsilonKey])) {
        const Settings& inEffect = firstStepOf(result).parameters;
        settings[epsilonKey] = std::max(std::get<double>(inEffect.at(epsilonKey)) /
                                            std::get<double>(inEffect.at(lambdaKey)),
                                        anyPositive.low);
    }
    return recipe;
}

} // namespace ballast
