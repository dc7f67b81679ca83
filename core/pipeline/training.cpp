#include "core/pipeline/training.h"

#include "core/base/lists.h"
#include "core/base/memory.h"
#include "core/classify/decision.h"
#include "core/classify/linear_svm.h"
#include "core/classify/model_cache.h"
#include "core/classify/one_vs_rest.h"
#include "core/pipeline/catalogue.h"
#include "core/samplers/guide.h"

#include <algorithm>

namespace ballast {
namespace {

/// Equal for classifiers that give the same model.
std::string baselineKey(const Component& classifier, Seed seed) {
    return fmt::format("{} {}", formatComponent(withoutDecision(classifier)),
                       findClassifier(classifier.id).traits.isRandom ? seed : 0);
}

/// An even share of a rare class could be a single point, so more of it is kept, at less weight.
SharedModel trainOnShare(const Component& classifier, const Dataset& real,
                         const RunOptions& options, Seed seed) {
    constexpr Index fewestRare = 100;
    Indices rows = thinned(real, options.share);
    const Indices rare = real.minorityRows();
    const Index even = std::ranges::count_if(rows, [&](Index row) { return real.isMinority(row); });
    ClassWeights weights;
    if (!real.keepsClassesApart() && even < fewestRare) {
        const Indices kept = picked(rare, evenSample(std::ssize(rare), fewestRare));
        rows = unionOf({allBut(rows, rare), kept});
        weights.minority =
            options.share * static_cast<double>(rare.size()) / static_cast<double>(kept.size());
    }
    return trainClassifier(classifier, real.subset(rows), weights, options, seed);
}

/// An SVM depends only on the rows within its margin. Where a rough one finds few of them, the SVM
/// of those and of the minority differs from the exact one mainly by the penalty on its bias.
SharedModel refinedOnMargin(const Component& classifier, const SharedModel& rough,
                            const Dataset& real, const std::stop_token& stop) {
    constexpr Index mostRows = 5000;
    const ClassifierTraits& traits = findClassifier(classifier.id).traits;
    if (!rough->hyperplane() || traits.scores != ScoreKind::Margin) {
        return rough;
    }
    const Vector scores = rough->scores(real.points);
    Indices rows = real.allRows();
    std::erase_if(rows, [&](Index row) { return scores(row) < -1.5 && !real.isMinority(row); });
    const Dataset near = std::ssize(rows) <= mostRows ? real.subset(rows) : Dataset();
    return near.hasBothSides() ? trainClassifier(classifier, near, {}, {.stop = stop}) : rough;
}

} // namespace

Indices thinned(const Dataset& data, double share, Index end) {
    Indices rows = data.allRows();
    std::vector<double> owed(data.minorityClasses.size() + 1, 1);
    std::erase_if(rows, [&](Index row) {
        double& credit = owed.at(
            data.keepsClassesApart() ? data.labels[row] : static_cast<Index>(data.isMinority(row)));
        const bool kept = credit >= 1;
        credit += kept ? share - 1 : share;
        return !kept && row < end;
    });
    return rows;
}

SharedModel trainClassifier(const Component& classifier, const Dataset& data, ClassWeights weights,
                            const RunOptions& options, Seed seed, const WeightsByClass& byClass) {
    const Classifier& type = findClassifier(classifier.id);
    // LIBLINEAR's copy of the points is twice their size, and it keeps some numbers for each row.
    const MemoryClaim claim(static_cast<double>(data.points.rows() * (2 * data.points.cols() + 16)),
                            options.stop);
    std::function<void(const Round&)> observer;
    if (options.observer) {
        observer = [&](const Round& round) {
            options.observer(
                {Stage::Ensemble, {}, {}, round.number, round.error, round.learnersError, &round});
        };
    }
    const auto train = [&](const Dataset& sides, ClassWeights own) {
        SharedModel model =
            type.train({sides,
                        Arguments(type.parameters, classifier.settings),
                        {own.minority / options.share, own.majority / options.share},
                        options.stop,
                        seed,
                        observer,
                        options.share});
        throwIfCancelled(options.stop);
        return model;
    };
    if (!data.keepsClassesApart()) {
        return train(data, weights);
    }
    std::vector<SharedModel> parts;
    for (const NamedClass& one : data.apart) {
        const Dataset sides = data.againstTheRest(one.label);
        parts.push_back(
            sides.hasBothSides()
                ? train(sides, byClass.contains(one.label) ? byClass.at(one.label) : weights)
                : nullptr);
    }
    return std::make_shared<const OneVsRest>(std::move(parts));
}

SharedModel trainBaseline(const Component& classifier, const Dataset& real,
                          const RunOptions& options, Seed seed) {
    const auto train = [&] {
        options.announce("training on the real points");
        return options.share < 1
                   ? refinedOnMargin(classifier, trainOnShare(classifier, real, options, seed),
                                     real, options.stop)
                   : trainClassifier(classifier, real, {}, options, seed);
    };
    if (!options.models) {
        return train();
    }
    const std::string key = baselineKey(classifier, seed);
    // A preview takes the exact model if there is one.
    if (SharedModel exact = options.models->find(key)) {
        return exact;
    }
    return options.models->obtain(
        options.share < 1 ? fmt::format("{} {}", key, options.share) : key, train, options.stop);
}

Component guideOf(const Component& step) {
    const Arguments arguments(guideParameters(), step.settings);
    const Guide kind = arguments[guideKey];
    const Classifier& type = kind == Guide::Rbf ? curvedClassifier() : guideClassifier();
    Component guide{type.id,
                    kind == Guide::Hinge ? chosen(lossKey, LinearLoss::Hinge) : Settings()};
    assign(guide.settings, *findParameter(type.parameters, penaltyKey.name),
           arguments[guidePenaltyKey]);
    return guide;
}

LearnedMetric trainMetric(const Component& metric, const Dataset& data, Index firstSynthetic,
                          const Matrix& shown, Seed seed, const RunOptions& options) {
    options.announce("learning the metric");
    // A learner wants the invented rows last. Cluster centres stand in for the real majority.
    Indices order = data.allRows();
    const auto invented = std::stable_partition(order.begin(), order.end(), [&](Index row) {
        return row < firstSynthetic || !data.isMinority(row);
    });
    const Dataset ordered = data.subset(order);
    const MetricLearner& learner = findMetric(metric.id);
    const Arguments arguments(learner.parameters, metric.settings);
    MetricInput input{ordered, invented - order.begin(), arguments, seed, options.stop};
    if (options.observer) {
        input.observer = [&](const MetricStep& step) {
            options.observer(
                {Stage::Metric, shown, step.map, step.iteration, step.loss, step.error});
        };
    }
    LearnedMetric learned = learnMetric(learner, input);
    for (ActivePair& pair : learned.pairs) {
        pair = {order[pair.from], order[pair.to], pair.pulled};
    }
    return learned;
}

} // namespace ballast
