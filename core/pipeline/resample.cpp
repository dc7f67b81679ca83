#include "core/pipeline/resample.h"

#include "core/base/limits.h"
#include "core/base/lists.h"
#include "core/base/stopwatch.h"
#include "core/pipeline/catalogue.h"
#include "core/pipeline/class_by_class.h"
#include "core/pipeline/output_checks.h"
#include "core/pipeline/settle.h"
#include "core/pipeline/training.h"
#include "core/pipeline/wanted_sizes.h"

#include <algorithm>

namespace ballast {
namespace {

Settings resolveParameters(const Sampler& sampler, const Arguments& arguments,
                           const SamplerReport& report) {
    Settings resolved = report.adjusted;
    resolved.insert(arguments.values().begin(), arguments.values().end());
    for (const auto& [key, automatic] : report.automatic) {
        if (Value& value = resolved.try_emplace(key, automatic).first->second; factorOf(value)) {
            value = atScale(value, std::get<double>(automatic));
        }
    }
    std::erase_if(resolved, [&](const auto& entry) {
        return !arguments.affects(*findParameter(sampler.parameters, entry.first));
    });
    return resolved;
}

/// Runs one step on what the chain has left so far, and adds what it did to the chain.
class StepRunner {
public:
    StepRunner(const Dataset& real, const Recipe& recipe, const RunOptions& options,
               Resampling& chain)
        : real_(real), recipe_(recipe), options_(options), chain_(chain),
          number_(std::ssize(chain.steps)), sampler_(findSampler(recipe.steps[number_].id)),
          arguments_(sampler_.parameters, recipe.steps[number_].settings), rows_(chain.keptRows()),
          data_(chain.made() == 0 && chain.removed.empty()
                    ? real
                    : own_.emplace(chain.rowsOf(real, rows_))),
          step_(chain.steps.emplace_back()) {}

    void run(Seed seed) {
        step_.firstPoint = chain_.made();
        if (sampler_.run && data_.hasBothSides()) {
            sample(seed);
        }
        step_.parameters = resolveParameters(sampler_, arguments_, step_);
        append(chain_.notes, step_.notes, recipe_.steps.size() > 1 ? sampler_.name + ": " : "");
    }

private:
    std::span<const Component> earlier() const { return std::span(recipe_.steps).first(number_); }

    /// A later step that counts the classes must see all the points.
    bool makesPreview() const {
        return options_.share < 1 && sampler_.traits.effect == Effect::Adds &&
               std::none_of(recipe_.steps.begin() + number_ + 1, recipe_.steps.end(), takesAmount);
    }

    /// Two steps with one seed would draw the same numbers. Steps that draw none do not count, so
    /// that cleaning first changes no more than it must.
    Seed ownSeed(Seed seed) const {
        const Index drawnBefore = std::ranges::count_if(
            earlier(), [](const Component& step) { return findSampler(step.id).traits.isRandom; });
        return drawnBefore > 0 ? static_cast<Seed>(Random(seed, "step", drawnBefore).bits()) : seed;
    }

    void sample(Seed seed) {
        const Effect effect = sampler_.traits.effect;
        const bool counts = takesAmount(recipe_.steps[number_]);
        step_.seed = ownSeed(seed);
        const Stopwatch clock;
        const double before = chain_.seconds.total();
        Index requested = 0;
        for (const ClassTurn& turn : turnsFor(data_, effect, counts)) {
            const Index full =
                counts && takeRatioFor(turn)
                    ? amountFor(effect, arguments_[ratioKey], turn.minority, turn.majority)
                    : 0;
            if (!counts || full > 0) {
                requested += takeTurn(turn, full, step_.seed == seed);
            }
        }
        if (counts && requested == 0) {
            noteNothingToDo();
            return;
        }
        if (!output_.points.allFinite()) {
            throw InputError("{} overflowed on this data; scale the data, or use milder parameters",
                             sampler_.name);
        }
        if (const std::string lost = emptiedBy(output_, data_); !lost.empty()) {
            step_.refused = true;
            step_.notes.push_back(Note::warning(
                "nothing was removed, since this step would leave no {}; use milder settings{}",
                lost, data_.keepsClassesApart() ? ", or leave that class out" : ""));
            return;
        }
        step_.requested = effect == Effect::Adds || !output_.makesMinority ? requested : 0;
        noteMixedClasses(data_, output_);
        adopt(std::move(output_));
        chain_.seconds.resample += clock.seconds() - (chain_.seconds.total() - before);
    }

    /// A class's count takes the place of the step's ratio. False if other classes have counts, and
    /// this one is to stay as it is.
    bool takeRatioFor(const ClassTurn& turn) {
        const Effect effect = sampler_.traits.effect;
        if (real_.growth.empty() || (turn.subject && effect == Effect::Weighs)) {
            return true;
        }
        const auto sizeOfSide = [&](bool minority) {
            return wantedSize(real_, [&](Index label) {
                return turn.subject ? label == turn.subject->label
                                    : real_.minorityClasses[label] == minority;
            });
        };
        const double minority =
            (effect == Effect::Removes ? std::nullopt : sizeOfSide(true)).value_or(turn.minority);
        const double majority =
            (effect == Effect::Adds ? std::nullopt : sizeOfSide(false)).value_or(turn.majority);
        const bool hasCount = (effect != Effect::Removes && sizeOfSide(true)) ||
                              (effect != Effect::Adds && sizeOfSide(false));
        if (hasCount) {
            Settings settings = recipe_.steps[number_].settings;
            settings[ratioKey] = minority / majority;
            arguments_ = Arguments(sampler_.parameters, settings);
        }
        return hasCount || !turn.subject;
    }

    void noteNothingToDo() {
        const char* const verb = sampler_.traits.effect == Effect::Adds ? "add" : "remove";
        step_.notes.push_back(
            data_.keepsClassesApart()
                ? Note::warning("nothing to {}: every class already has the share asked for", verb)
                : Note::warning("nothing to {}: with {} against {}, the minority already has the "
                                "share asked for",
                                verb, data_.minorityCount(), data_.majorityCount()));
    }

    /// Runs the sampler, and returns the count that it was given.
    Index takeTurn(const ClassTurn& turn, Index full, bool hasCallersSeed) {
        Index count = full;
        if (makesPreview()) {
            count = static_cast<Index>(std::ceil(static_cast<double>(full) * options_.share));
            chain_.firstPreviewRow = chain_.realRows + chain_.made();
        }
        // The points, their copy beside the real ones, and LIBLINEAR's copy at twice the size.
        limits::checkMemory(
            5 * static_cast<double>((chain_.made() + output_.points.rows() + count) *
                                    (data_.points.cols() + 2)),
            "the synthetic points", "lower the amount (ratio)");
        options_.announce(activity);
        if (!turn.subject) {
            // The caller's memo is about the real rows and the caller's seed.
            Memo* const memo = own_ || !hasCallersSeed ? nullptr : options_.memo;
            output_ = runSampler(data_, count, full, step_.seed, memo);
            return count;
        }
        const Index label = turn.subject->label;
        const Dataset sides =
            data_.againstTheRest(label, sampler_.traits.effect != Effect::Removes);
        step_.guide.reset();
        const auto seed = static_cast<Seed>(Random(step_.seed, "class", label).bits());
        SamplerOutput output = runSampler(sides, count, full, seed, nullptr);
        if (output.weights) {
            chain_.weightsByClass[label] = *output.weights;
        }
        limits::checkMemory(
            2 * static_cast<double>((output_.lineage.plan().rows() + output.lineage.plan().rows()) *
                                    (output_.lineage.plan().cols() + output.lineage.plan().cols())),
            "the transport plan", "lower the amount (ratio), or use fewer rows");
        mergeTurn(output_, std::move(output), turn.subject->name, data_.points.rows());
        return count;
    }

    SamplerOutput runSampler(const Dataset& sides, Index count, Index full, Seed seed, Memo* memo) {
        Memo scratch;
        SamplerInput input{options_,
                           sides,
                           data_,
                           arguments_,
                           count,
                           full,
                           seed,
                           memo ? *memo : scratch,
                           formatComponent(recipe_.metric)};
        input.memo = memo;
        input.followsOversampler = std::ranges::any_of(earlier(), [](const Component& step) {
            return findSampler(step.id).traits.effect == Effect::Adds;
        });
        if (options_.observer) {
            input.observer = [this](const Iterate& now) {
                options_.observer({now.stage,
                                   stacked(chain_.points, stacked(output_.points, now.points)),
                                   now.map, now.iteration, now.objective, now.error});
            };
        }
        input.guide = [this, &sides]() -> const Model& { return guide(sides); };
        input.learnMetric = [this, &sides, seed](const Matrix& points) {
            return metricWith(sides, points, seed);
        };
        return sampler_.run(input);
    }

    const Model& guide(const Dataset& sides) {
        if (!step_.guide) {
            const Stopwatch clock;
            const Component svm = guideOf(recipe_.steps[number_]);
            if (svm.id == curvedClassifier().id) {
                limits::checkKernel(sides.points.rows(), sides.points.cols(),
                                    "use a linear guide (guide=squared-hinge)");
            }
            step_.guideIsBaseline = !own_ && &sides == &data_;
            step_.guide = trainBaseline(
                svm, sides,
                step_.guideIsBaseline ? options_
                                      : RunOptions{.stop = options_.stop, .share = options_.share});
            chain_.seconds.classify += clock.seconds();
            options_.announce(activity);
        }
        return *step_.guide;
    }

    LearnedMetric metricWith(const Dataset& sides, const Matrix& points, Seed seed) {
        const Stopwatch clock;
        const Indices kept = thinned(sides, options_.share);
        const Index real =
            std::ranges::count_if(kept, [this](Index row) { return rows_[row] < chain_.realRows; });
        const Dataset part = sides.subset(kept);
        LearnedMetric metric =
            trainMetric(recipe_.metric, points.rows() > 0 ? part.withMinority(points) : part, real,
                        stacked(chain_.points, stacked(output_.points, points)), seed, options_);
        chain_.usedMetric = true;
        chain_.seconds.metric += clock.seconds();
        options_.announce(activity);
        return metric;
    }

    /// Takes the output from the numbering of the step's input to that of the chain.
    void adopt(SamplerOutput output) {
        Matrix points = std::move(output.points);
        static_cast<SamplerReport&>(step_) = std::move(static_cast<SamplerReport&>(output));
        const Indices labels = settlePoints(data_, sampler_.traits, step_, points, options_.stop);
        chain_.labels.insert(chain_.labels.end(), labels.begin(), labels.end());
        step_.made = points.rows();
        for (Index point = 0; point < step_.made; ++point) {
            rows_.push_back(chain_.realRows + step_.firstPoint + point);
        }
        chain_.points = stacked(chain_.points, std::move(points));
        step_.renumber(rows_);
        const auto added =
            chain_.removed.insert(chain_.removed.end(), step_.removed.begin(), step_.removed.end());
        std::inplace_merge(chain_.removed.begin(), added, chain_.removed.end());
        if (step_.made + std::ssize(step_.removed) > 0 && chain_.weighsClasses() &&
            takesAmount(recipe_.steps[number_])) {
            step_.notes.push_back(
                Note::warning("the classes were weighed before this step changed their sizes, "
                              "so the imbalance is corrected twice: weigh them last"));
        }
        chain_.weights = step_.weights.value_or(chain_.weights);
        if (step_.guide) {
            append(step_.notes, step_.guide->notes, "before oversampling, ");
        }
    }

    static constexpr const char* activity = "resampling";

    const Dataset& real_;
    const Recipe& recipe_;
    const RunOptions& options_;
    Resampling& chain_;
    Index number_;
    const Sampler& sampler_;
    Arguments arguments_;
    /// The chain's number for each row of the step's input.
    Indices rows_;
    /// The step's input, unless that is the real data.
    std::optional<Dataset> own_;
    const Dataset& data_;
    StepResult& step_;
    /// Of the turns taken so far.
    SamplerOutput output_;
};

} // namespace

Resampling resample(const Dataset& data, const Recipe& recipe, Seed seed,
                    const RunOptions& options) {
    Resampling chain{data.points.rows()};
    while (chain.steps.size() < recipe.steps.size()) {
        StepRunner(data, recipe, options, chain).run(seed);
        throwIfCancelled(options.stop);
    }
    noteSizes(data, recipe, chain);
    if (!data.hasBothSides()) {
        const char* const lacking = data.minorityCount() == 0 ? "minority" : "majority";
        chain.notes = {Note::info("paint some {} points to see a method at work",
                                  chain.realRows == 0 ? "minority and majority" : lacking)};
    }
    return chain;
}

} // namespace ballast
