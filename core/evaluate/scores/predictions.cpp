#include "core/evaluate/scores/predictions.h"

#include "core/base/lists.h"

#include <algorithm>
#include <cmath>

namespace ballast {

/// How many points of each class score at least `score`.
struct Predictions::Step {
    double score = farScore;
    double found = 0;
    double mistaken = 0;
};

Predictions::Predictions(std::vector<double> pointScores, std::vector<bool> truth, Decision rule,
                         Indices testRows, ClassPredictions ofClasses)
    : scores(std::move(pointScores)), isMinority(std::move(truth)), decision(std::move(rule)),
      rows(std::move(testRows)), classes(std::move(ofClasses)) {
    for (std::size_t i = 0; i < scores.size(); ++i) {
        (isMinority[i] ? minority_ : majority_).push_back(scores[i]);
    }
    std::ranges::sort(minority_);
    std::ranges::sort(majority_);
    card_.confusion = confusionAbove(decision.cut);
    classes.names.empty() ? scoreRanking() : scoreClasses();
    if (decision.calibration) {
        scoreProbabilities();
    }
}

// NOLINTNEXTLINE(misc-no-recursion): a class's own predictions have no classes.
Predictions Predictions::of(const Indices& places) const {
    ClassPredictions part{classes.names};
    for (const SharedPredictions& one : classes.againstTheRest) {
        const bool present =
            one && std::ranges::any_of(places, [&](Index i) { return one->isMinority[i]; });
        part.againstTheRest.push_back(present ? std::make_shared<const Predictions>(one->of(places))
                                              : nullptr);
    }
    if (!classes.names.empty()) {
        part.truths = picked(classes.truths, places);
        part.predicted = picked(classes.predicted, places);
    }
    std::vector<double> ownScores = transformed(places, [this](Index i) { return scores[i]; });
    std::vector<bool> truth =
        transformed(places, [this](Index i) -> bool { return isMinority[i]; });
    return {std::move(ownScores), std::move(truth), decision, {}, std::move(part)};
}

Confusion Predictions::confusionAbove(double cut) const {
    const Index missed = std::ranges::upper_bound(minority_, cut) - minority_.begin();
    const Index cleared = std::ranges::upper_bound(majority_, cut) - majority_.begin();
    return {std::ssize(minority_) - missed, missed, std::ssize(majority_) - cleared, cleared};
}

/// From above the highest score to the lowest, with one entry to each distinct score.
std::vector<Predictions::Step> Predictions::steps() const {
    std::vector<Step> all(1);
    auto minority = minority_.rbegin();
    auto majority = majority_.rbegin();
    while (minority != minority_.rend() || majority != majority_.rend()) {
        const bool found =
            majority == majority_.rend() || (minority != minority_.rend() && *minority > *majority);
        const double score = found ? *minority++ : *majority++;
        if (all.size() == 1 || score != all.back().score) {
            all.push_back({score, all.back().found, all.back().mistaken});
        }
        ++(found ? all.back().found : all.back().mistaken);
    }
    return all;
}

void Predictions::scoreRanking() {
    const std::vector<Step> all = steps();
    const Step end = all.back();
    for (std::size_t i = 1; i < all.size(); ++i) {
        card_.auc +=
            (all[i].mistaken - all[i - 1].mistaken) * (all[i].found + all[i - 1].found) / 2;
        card_.averagePrecision +=
            (all[i].found - all[i - 1].found) * all[i].found / (all[i].found + all[i].mistaken);
    }
    card_.auc /= end.found * end.mistaken;
    card_.averagePrecision /= end.found;

    for (std::size_t percent = 0; percent < roc_.size(); ++percent) {
        const double mistaken = static_cast<double>(percent) * end.mistaken / 100;
        const auto next = std::ranges::upper_bound(all, mistaken, {}, &Step::mistaken);
        const Step last = next[-1];
        const double slope =
            next == all.end() ? 0 : (next->found - last.found) / (next->mistaken - last.mistaken);
        roc_.at(percent) = (last.found + slope * (mistaken - last.mistaken)) / end.found;
    }
}

void Predictions::scoreClasses() {
    card_.byClass.counts.assign(classes.names.size(), Indices(classes.names.size()));
    for (std::size_t i = 0; i < scores.size(); ++i) {
        ++card_.byClass.counts[classes.truths[i]][classes.predicted[i]];
    }
    std::vector<SharedPredictions> present = classes.againstTheRest;
    std::erase(present, nullptr);
    const double share = 1 / static_cast<double>(present.size());
    for (const SharedPredictions& one : present) {
        card_.auc += share * one->card().auc;
        card_.averagePrecision += share * one->card().averagePrecision;
        std::ranges::transform(roc_, one->roc(), roc_.begin(),
                               [share](double sum, double height) { return sum + share * height; });
    }
}

void Predictions::scoreProbabilities() {
    constexpr double reach = 12;
    constexpr double groupsPerUnit = 8;
    risks_.resize(static_cast<std::size_t>(2 * reach * groupsPerUnit) + 1);
    double squares = 0;
    double sum = 0;
    for (std::size_t i = 0; i < scores.size(); ++i) {
        const double probability = decision.thresholdAt(scores[i]);
        const double truth = isMinority[i] ? 1 : 0;
        squares += (probability - truth) * (probability - truth);
        sum += probability;
        const double logOdds = std::clamp(std::log(probability / (1 - probability)), -reach, reach);
        risks_[static_cast<std::size_t>((logOdds + reach) * groupsPerUnit)] +=
            {1, truth, probability};
    }
    card_.brier = squares / static_cast<double>(scores.size());
    card_.meanProbability = sum / static_cast<double>(scores.size());
}

double Predictions::bestCut(Score score) const {
    const std::vector<Step> all = steps();
    const auto best = std::ranges::max_element(all, {}, [&](const Step& step) {
        const auto found = static_cast<Index>(step.found);
        const auto mistaken = static_cast<Index>(step.mistaken);
        return Scorecard{{found, std::ssize(minority_) - found, mistaken,
                          std::ssize(majority_) - mistaken}}[score];
    });
    if (best == all.begin() || best + 1 == all.end()) {
        return best == all.begin() ? farScore : -farScore;
    }
    return (best->score + best[1].score) / 2;
}

} // namespace ballast
