#include "core/evaluate/decide.h"

#include "core/base/errors.h"
#include "core/base/lists.h"
#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/classify/one_vs_rest.h"
#include "core/evaluate/fold.h"
#include "core/evaluate/protocol.h"
#include "core/evaluate/splits.h"
#include "core/pipeline/catalogue.h"

namespace ballast {
namespace {

constexpr Index decisionFolds = 5;

ClassPredictions predictClasses(const OneVsRest& model, const Dataset& test,
                                const std::stop_token& stop) {
    const Matrix scores = model.classScores(test.points, stop);
    const Vector winning = scores.rowwise().maxCoeff();
    const Indices truths =
        transformed(test.labels, [&](Index label) { return test.placeOf(label); });
    ClassPredictions all{{}, truths, winnersOf(scores), {winning.begin(), winning.end()}};
    for (Index place = 0; place < scores.cols(); ++place) {
        const std::vector<bool> isOfIt =
            transformed(truths, [&](Index truth) { return truth == place; });
        const Vector own = scores.col(place);
        all.names.push_back(test.apart[place].name);
        all.againstTheRest.push_back(
            contains(truths, place)
                ? std::make_shared<const Predictions>(std::vector(own.begin(), own.end()), isOfIt)
                : nullptr);
    }
    return all;
}

/// The score of each row that is tested, under the model of a fold that has not seen it.
Predictions outOfFold(const Dataset& data, const Splits& splits, Recipe recipe,
                      const RunOptions& options) {
    options.announce("scoring held-out training points");
    recipe.classifier = withoutDecision(recipe.classifier);
    std::vector<double> all(data.points.rows(), noScore);
    inParallel(splits.size(), [&](Index number) {
        Fold fold(data, splits[number], {.stop = options.stop, .share = options.share});
        const SharedPredictions part = fold.predict(fold.train(recipe));
        for (std::size_t i = 0; i < part->rows.size(); ++i) {
            all[part->rows[i]] = part->scores[i];
        }
    });
    const Indices tested = keptIf(data.allRows(), [&](Index row) { return !std::isnan(all[row]); });
    return {transformed(tested, [&](Index row) { return all[row]; }),
            transformed(tested, [&](Index row) { return data.isMinority(row); })};
}

/// The minority's odds in what the classifier was trained on.
double trainedOdds(const Dataset& data, const Resampling& resampling, double share) {
    double minority = 0;
    double majority = 0;
    for (const Index row : resampling.keptRows()) {
        (resampling.isMinority(data, row) ? minority : majority) +=
            row < resampling.firstPreviewRow ? 1 : 1 / share;
    }
    return resampling.weights.minority * minority / (resampling.weights.majority * majority);
}

class Decider {
public:
    Decider(const Dataset& data, const Recipe& recipe, Seed seed, const RunOptions& options,
            Fit& fitted)
        : data_(data), recipe_(recipe), seed_(seed), options_(options), fitted_(fitted),
          odds_(static_cast<double>(data.minorityCount()) /
                static_cast<double>(data.majorityCount())) {}

    Decision decide(const Settings& protocol) {
        const Classifier& type = findClassifier(recipe_.classifier.id);
        const CalibrationMethod method =
            Arguments(type.parameters, recipe_.classifier.settings)[calibrateKey];
        Decision decision{Calibration::own(type.traits.scores)};
        if (method == CalibrationMethod::Prior) {
            decision.calibration = decision.calibration->withOddsTimes(
                odds_ / trainedOdds(data_, fitted_.resampling, options_.share));
        } else if (method != CalibrationMethod::None) {
            decision.calibration = calibrated(method);
        }
        decision = decision.at(fixedThresholdOf(recipe_.classifier).value_or(0.5));

        const std::optional<ThresholdRule> rule = thresholdRuleOf(recipe_.classifier);
        const double prevalence = odds_ / (1 + odds_);
        if (rule == ThresholdRule::Prevalence && decision.calibration) {
            if (method == CalibrationMethod::None &&
                trainedOdds(data_, fitted_.resampling, options_.share) > 1.5 * odds_) {
                fitted_.classifierNotes.push_back(Note::warning(
                    "resampling has raised the probabilities already, so a threshold at the "
                    "prevalence corrects the imbalance twice: calibrate them, or use auto"));
            }
            return decision.at(prevalence);
        }
        if (rule && canLearn("the threshold is the classifier's own")) {
            // An SVM has no probabilities, so a sigmoid tells where they would be the prevalence.
            decision.cut = rule == ThresholdRule::Tuned
                               ? tunedCut(leadingScoreOf(protocol))
                               : calibrated(CalibrationMethod::Sigmoid).scoreAt(prevalence);
            decision.threshold = decision.thresholdAt(decision.cut);
            if (!decision.calibration) {
                decision.riskAtCut = calibrated(CalibrationMethod::Sigmoid)(decision.cut);
            }
        }
        return decision;
    }

private:
    /// If so, `heldOut_` is there to learn from.
    bool canLearn(std::string_view otherwise) {
        if (!heldOut_) {
            const std::optional<Splits> splits = Splits::ifPossible(data_, decisionFolds, seed_);
            if (!splits) {
                fitted_.classifierNotes.push_back(Note::warning(
                    "a class has too few points or groups to hold any out, so {}", otherwise));
            } else if (!fitted_.flatScore) {
                heldOut_ = outOfFold(data_, *splits, recipe_, options_);
            }
        }
        return heldOut_.has_value();
    }

    Calibration calibrated(CalibrationMethod method) {
        if (!canLearn("every probability is the prevalence")) {
            return Calibration(0, std::log(odds_));
        }
        return method == CalibrationMethod::Sigmoid
                   ? Calibration::sigmoid(heldOut_->scores, heldOut_->isMinority)
                   : Calibration::isotonic(heldOut_->scores, heldOut_->isMinority);
    }

    double tunedCut(Score score) {
        if (basisOf(score) != ScoreBasis::Decisions) {
            fitted_.classifierNotes.push_back(Note::warning(
                "no threshold changes the {}, so it is tuned for the G-mean", labelOf(score)));
            score = Score::GMean;
        }
        return heldOut_->bestCut(score);
    }

    const Dataset& data_;
    const Recipe& recipe_;
    Seed seed_;
    const RunOptions& options_;
    Fit& fitted_;

    /// Of the minority, among the real rows.
    double odds_;
    std::optional<Predictions> heldOut_;
};

} // namespace

SharedPredictions DecidedFit::predict(const Dataset& test, const std::stop_token& stop,
                                      Indices rows) const {
    const Vector all = scores(test.points, stop);
    if (!all.allFinite()) {
        throw InputError("a held-out row lies too far from the rest to be scored");
    }
    return std::make_shared<const Predictions>(
        std::vector(all.begin(), all.end()), test.minorityMask(), decision, std::move(rows),
        model->byClass() ? predictClasses(*model->byClass(), test, stop) : ClassPredictions());
}

DecidedFit fitAndDecide(const Dataset& data, const Recipe& recipe, Seed seed,
                        const RunOptions& options, const Settings& protocol) {
    DecidedFit result{fit(data, recipe, seed, options)};
    if (data.keepsClassesApart()) {
        result.decision.hasThreshold = false;
        if (withoutDecision(recipe.classifier) != recipe.classifier) {
            result.classifierNotes.push_back(Note::info(
                "a threshold and a calibration need two classes; here the highest score wins"));
        }
    } else if (result.model) {
        const Stopwatch clock;
        result.decision = Decider(data, recipe, seed, options, result).decide(protocol);
        result.seconds.classify += clock.seconds();
    }
    return result;
}

} // namespace ballast
