#include "core/evaluate/outcome.h"

#include "core/base/errors.h"
#include "core/base/lists.h"
#include "core/evaluate/protocol.h"
#include "core/pipeline/catalogue.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace ballast {
namespace {

std::vector<std::string> distinct(const std::vector<Outcome>& outcomes,
                                  std::string Outcome::*field) {
    std::vector<std::string> names;
    for (const Outcome& outcome : outcomes) {
        if (!contains(names, outcome.*field)) {
            names.push_back(outcome.*field);
        }
    }
    return names;
}

} // namespace

Estimate estimate(const std::vector<double>& values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return {mean, count > 1 ? std::sqrt(squares / (count - 1)) : 0};
}

bool Outcome::has(Score score) const {
    return std::ranges::none_of(
        trials, [score](const Trial& trial) { return std::isnan(trial.card[score]); });
}

double Outcome::merit(Score score) const {
    return Scorecard::meritOf(score, (*this)[score].mean, confusion().prevalence());
}

double Outcome::overall(Score score) const {
    return basisOf(score) == ScoreBasis::Decisions
               ? Scorecard{.confusion = confusion(), .byClass = confusionByClass()}[score]
               : estimate(byTrial(score)).mean;
}

std::vector<double> Outcome::byTrial(Score score) const {
    // A class that most parts lack must not drop out of most of the means.
    const ConfusionMatrix all = confusionByClass();
    const std::vector<Confusion> standIns = transformed(indexRange(0, std::ssize(all.counts)),
                                                        [&](Index place) { return all.of(place); });
    return transformed(trials, [&](const Trial& trial) {
        Scorecard card = trial.card;
        card.byClass.standIns = standIns;
        return card[score];
    });
}

std::vector<double> Outcome::samples(Score score) const {
    if (!hasRepeats()) {
        return byTrial(score);
    }
    std::map<Index, std::vector<double>> byRepeat;
    const std::vector<double> values = byTrial(score);
    for (std::size_t i = 0; i < trials.size(); ++i) {
        byRepeat[trials[i].repeat].push_back(values[i]);
    }
    return transformed(byRepeat, [](const auto& repeat) { return estimate(repeat.second).mean; });
}

Confusion Outcome::confusion() const {
    Confusion sum;
    for (const Trial& trial : trials) {
        sum += trial.card.confusion;
    }
    return sum;
}

ConfusionMatrix Outcome::confusionByClass() const {
    ConfusionMatrix sum;
    for (const Trial& trial : trials) {
        sum += trial.card.byClass;
    }
    return sum;
}

std::vector<Outcome> Outcome::byClass() const {
    std::vector<Outcome> outcomes;
    for (Index place = 0; place < std::ssize(classNames()); ++place) {
        Outcome own{data, fmt::format("{}, class {}", label, classNames()[place]), recipe};
        for (const Trial& trial : trials) {
            if (const SharedPredictions& part = trial.predictions->classes.againstTheRest[place]) {
                Trial& added = own.trials.emplace_back(trialOf(part));
                added.card.confusion = trial.card.byClass.of(place);
                added.repeat = trial.repeat;
            }
        }
        if (!own.trials.empty()) {
            outcomes.push_back(std::move(own));
        }
    }
    return outcomes;
}

Outcome Outcome::at(FixedThreshold threshold) const {
    Outcome moved = *this;
    if (threshold && classNames().empty()) {
        moved.recipe.classifier.settings[thresholdKey] = *threshold;
        for (Trial& trial : moved.trials) {
            trial.threshold = *threshold;
            trial.cut = trial.predictions->decision.cutAt(*threshold);
            trial.card.confusion = trial.predictions->confusionAbove(trial.cut);
        }
    }
    return moved;
}

Settings Outcome::usualCell() const {
    std::map<Settings, Index> counts;
    for (const Trial& trial : trials) {
        ++counts[trial.cell];
    }
    return std::ranges::max(trials, {}, [&](const Trial& trial) { return counts[trial.cell]; })
        .cell;
}

bool Outcome::isComplete() const {
    return std::ranges::all_of(trials, &Trial::complete);
}

Index Outcome::flatModels() const {
    return std::ranges::count(trials, true, &Trial::modelWasFlat);
}

Index Outcome::flatGuides() const {
    return std::ranges::count(trials, true, &Trial::guideWasFlat);
}

Notes Outcome::notes() const {
    struct Kind {
        Note first;
        bool varies = false;
        std::set<const Trial*> parts{};
    };
    std::map<std::string, Kind> kinds;
    for (const Trial& trial : trials) {
        for (const Note& note : trial.notes) {
            Kind& kind = kinds.try_emplace(note.kind, Kind{note}).first->second;
            kind.varies = kind.varies || note != kind.first;
            kind.parts.insert(&trial);
        }
    }
    Notes notes;
    for (const auto& entry : kinds) {
        const Kind& kind = entry.second;
        notes.emplace_back(kind.first).text += fmt::format(
            " (in {} of {}{})", kind.parts.size(), counted(std::ssize(trials), "training part"),
            kind.varies ? "; the numbers are the first one's" : "");
    }
    if (const FixedThreshold threshold = fixedThresholdOf(recipe.classifier);
        threshold && !has(Score::Brier) && classNames().empty()) {
        notes.push_back(
            Note::warning("{} has no probabilities, so the threshold {} cuts its score at {}; to "
                          "make it a probability, calibrate it (classifier.calibrate=sigmoid)",
                          wordsFor(recipe.classifier).subject, formatBrief(*threshold),
                          formatBrief(trials.front().cut)));
    }
    return notes;
}

void checkScoreExists(Score score, const Recipe& recipe, bool classesApart) {
    if (basisOf(score) == ScoreBasis::Probabilities && classesApart) {
        throw InputError("the score {} needs two classes; name a minority (--minority)",
                         idOf(scoreChoices, score));
    }
    if (basisOf(score) == ScoreBasis::Probabilities && !givesProbabilities(recipe.classifier)) {
        throw InputError("{} has no probabilities, and so no {}; calibrate it "
                         "(classifier.calibrate=sigmoid), or choose another classifier",
                         wordsFor(recipe.classifier).subject, idOf(scoreChoices, score));
    }
}

const DataSummary& EvaluationResults::about(const std::string& data) const {
    return *std::ranges::find(dataSets, data, &DataSummary::name);
}

std::vector<std::string> EvaluationResults::dataNames() const {
    return distinct(outcomes, &Outcome::data);
}

std::vector<std::string> EvaluationResults::labels() const {
    return distinct(outcomes, &Outcome::label);
}

const Outcome* EvaluationResults::find(const std::string& data, const std::string& label) const {
    const auto found = std::ranges::find_if(outcomes, [&](const Outcome& outcome) {
        return outcome.data == data && outcome.label == label;
    });
    return found == outcomes.end() ? nullptr : &*found;
}

const Outcome* EvaluationResults::find(const std::string& data, const Recipe& recipe) const {
    const auto found = std::ranges::find_if(outcomes, [&](const Outcome& outcome) {
        return outcome.data == data && outcome.recipe == recipe;
    });
    return found == outcomes.end() ? nullptr : &*found;
}

Score EvaluationResults::leadingScore() const {
    return leadingScoreOf(protocol);
}

} // namespace ballast
