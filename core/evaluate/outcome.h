#pragma once

#include "core/base/note.h"
#include "core/evaluate/trial.h"
#include "core/pipeline/recipe_parameter.h"
#include "core/tables/leaks/leak.h"

namespace ballast {

struct Estimate {
    double mean = 0;
    /// The sample standard deviation. 0 for a single value.
    double sd = 0;

    bool operator==(const Estimate&) const = default;
};

Estimate estimate(const std::vector<double>& values);

/// How one method did on one data set.
struct Outcome {
    std::string data{};
    std::string label{};
    Recipe recipe{};
    /// In the order of the splits. Outcomes on the same data have the same splits.
    std::vector<Trial> trials{};
    /// How many settings tuning tried. 1 if there was nothing to tune.
    Index tried = 1;
    /// Test rows over training rows.
    double testRatio = 0;
    /// Of one thread, with all the tuning.
    double seconds = 0;
    /// Published figures to show beside ours.
    std::map<Score, Estimate> published{};
    /// Its one trial was trained on a share of the points.
    bool isPreview = false;

    /// False if it needs probabilities, and there are none.
    bool has(Score score) const;
    std::vector<double> byTrial(Score score) const;
    /// The mean of each repeat, as in the OTOS paper. With one repeat, the score of each fold.
    std::vector<double> samples(Score score) const;
    /// The mean score, turned so that higher is better.
    double merit(Score score) const;
    /// A score of decisions from the summed counts, and any other as the mean over the trials.
    double overall(Score score) const;
    bool hasRepeats() const { return trials.front().repeat != trials.back().repeat; }
    Estimate operator[](Score score) const { return estimate(samples(score)); }
    Confusion confusion() const;
    /// Where classes are kept apart, their names, largest first. Otherwise none.
    const std::vector<std::string>& classNames() const {
        return trials.front().predictions->classes.names;
    }
    ConfusionMatrix confusionByClass() const;
    /// An outcome for each of those classes against the rest, over the trials that test it.
    std::vector<Outcome> byClass() const;
    /// What the same models give at that threshold, if there is one.
    Outcome at(FixedThreshold threshold) const;
    /// The setting that tuning chose most often.
    Settings usualCell() const;
    bool isComplete() const;
    /// In how many trials OTOS or OTOS-β was in fact OTOS-α.
    Index flatGuides() const;
    Index flatModels() const;
    /// Each kind of note once, with how often it came.
    Notes notes() const;
};

/// Throws InputError, with the remedy, if the score needs probabilities that the recipe lacks.
void checkScoreExists(Score score, const Recipe& recipe, bool classesApart = false);

/// What there is to say of one data set of an evaluation.
struct DataSummary {
    /// As in `Outcome::data`. It may be a path.
    std::string name{};
    std::string title{};
    /// See `describeForPaper`.
    std::string inWords{};
    /// See `Splits::description`.
    std::string holdOut{};
    /// Those that are not the defaults.
    std::vector<std::string> choices{};
    Notes readingNotes{};
    std::vector<Leak> leaks{};
    /// See `Experiment::judged`.
    std::optional<Recipe> judged{};
    std::string judgedName{};
    bool wasPicked = false;
};

/// All that an evaluation has found so far.
struct EvaluationResults {
    Settings protocol{};
    /// Those that have a finished trial.
    std::vector<Outcome> outcomes{};
    Notes notes{};
    /// The label of the method that the others are tested against. Empty for the last.
    std::string reference{};
    Index splitsDone = 0;
    Index splitsInAll = 0;
    std::vector<DataSummary> dataSets{};

    const DataSummary& about(const std::string& data) const;

    std::vector<std::string> dataNames() const;
    std::vector<std::string> labels() const;
    /// Null if there is none.
    const Outcome* find(const std::string& data, const std::string& label) const;
    const Outcome* find(const std::string& data, const Recipe& recipe) const;
    std::string referenceLabel() const { return reference.empty() ? labels().back() : reference; }
    Score leadingScore() const;
};

} // namespace ballast
