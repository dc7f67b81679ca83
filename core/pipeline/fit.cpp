#include "core/pipeline/fit.h"

#include "core/base/lists.h"
#include "core/base/stopwatch.h"
#include "core/base/text.h"
#include "core/numeric/products.h"
#include "core/pipeline/catalogue.h"
#include "core/pipeline/resample.h"
#include "core/pipeline/training.h"

#include <algorithm>

namespace ballast {
namespace {

/// Shows an ensemble's rounds in the rows and the space of the resampling.
RunOptions observingRounds(RunOptions options, const Fit& result, const Indices& rows) {
    if (options.observer) {
        options.observer = [&, observer = options.observer](const Iterate& now) {
            Round round = *now.round;
            round.rows = picked(rows, round.rows);
            if (result.metric) {
                round.soFar = throughMap(round.soFar, result.metric->map);
                round.made = {};
            }
            observer({now.stage, result.resampling.points, now.map, now.iteration, now.objective,
                      now.error, &round});
        };
    }
    return options;
}

void trainOnOutcome(const Dataset& data, const Recipe& recipe, Seed seed, const RunOptions& options,
                    Fit& result) {
    const Resampling& resampling = result.resampling;
    Indices rows = resampling.keptRows();
    Dataset training = resampling.rowsOf(data, rows);
    if (options.share < 1) {
        const Indices part =
            thinned(training, options.share, placeIn(rows, resampling.firstPreviewRow));
        rows = picked(rows, part);
        training = training.subset(part);
    }

    if (recipe.learnsMetric()) {
        const Stopwatch clock;
        LearnedMetric& metric = result.metric.emplace(
            trainMetric(recipe.metric, training, placeIn(rows, resampling.realRows),
                        resampling.points, seed, options));
        for (ActivePair& pair : metric.pairs) {
            pair = {rows[pair.from], rows[pair.to], pair.pulled};
        }
        append(result.notes, metric.notes);
        if (data.keepsClassesApart()) {
            result.notes.push_back(Note::info(
                "the metric is learned on two sides: the largest class, and all the others"));
        }
        training = training.mapped(productWithTransposed(training.points, metric.map));
        result.seconds.metric += clock.seconds();
    }

    options.announce("training on the outcome");
    const Stopwatch clock;
    result.model =
        trainClassifier(recipe.classifier, training, resampling.weights,
                        observingRounds(options, result, rows), seed, resampling.weightsByClass);
    if (result.metric) {
        result.model = throughMap(result.model, result.metric->map);
    }
    result.seconds.classify += clock.seconds();
}

/// Recipes that differ only in their classifier resample once. The baselines between them cost
/// nothing, and must not take the memo's one place.
Resampling sharedResampling(const Dataset& data, const Recipe& recipe, Seed seed,
                            const RunOptions& options) {
    const auto make = [&] { return resample(data, recipe, seed, options); };
    const bool changesRows = std::ranges::any_of(recipe.steps, [](const Component& step) {
        const Sampler& sampler = findSampler(step.id);
        return sampler.run && sampler.traits.effect != Effect::Weighs;
    });
    if (!options.memo || options.observer || !changesRows) {
        return make();
    }
    const std::string key =
        fmt::format("{} {} {}", joined(transformed(recipe.steps, formatComponent), "+"),
                    formatComponent(recipe.metric), seed);
    return options.memo->recall("resampling", key, make);
}

} // namespace

Vector Fit::scores(const Matrix& points, const std::stop_token& stop) const {
    return flatScore ? Vector::Constant(points.rows(), *flatScore) : model->scores(points, stop);
}

Notes Fit::allNotes() const {
    Notes all = notes;
    append(all, classifierNotes);
    return all;
}

Fit fit(const Dataset& data, const Recipe& recipe, Seed seed, const RunOptions& options) {
    Fit result{sharedResampling(data, recipe, seed, options)};
    result.notes = result.resampling.notes;
    result.seconds = result.resampling.seconds;
    if (!data.hasBothSides()) {
        return result;
    }
    if (result.resampling.changesAnything() || recipe.learnsMetric()) {
        trainOnOutcome(data, recipe, seed, options, result);
    } else {
        const Stopwatch clock;
        result.model = trainBaseline(recipe.classifier, data, options, seed);
        result.seconds.classify += clock.seconds();
    }
    result.classifierNotes = result.model->notes;
    if (const LinearModel* const plane = result.model->hyperplane();
        plane && isFlat(*plane, data.points)) {
        result.flatScore = plane->scores(data.points).mean();
    }
    return result;
}

} // namespace ballast
