#include "core/evaluate/compare/verdict.h"

#include "core/evaluate/protocol.h"

#include <algorithm>

namespace ballast {
namespace {

/// The baseline with the best mean. If the recipe beats that one but not another, the other.
ScoreComparison compareScore(const Outcome& own, Score score, const EvaluationResults& results) {
    // For the Brier score: a hundredth of what always predicting the prevalence gets.
    const double prevalence = own.confusion().prevalence();
    const double leastUseful = score == Score::Brier ? 0.01 * prevalence * (1 - prevalence) : 0.005;
    std::vector<ScoreComparison> comparisons;
    for (const auto& [baseline, recipe] : baselinesOf(own.recipe, !own.classNames().empty())) {
        const Outcome& other = *results.find(own.data, recipe);
        comparisons.push_back({score, baseline, own[score].mean, other[score].mean,
                               compareFairly(own, other, score), leastUseful, false,
                               2 * other.flatModels() > std::ssize(other.trials)});
    }
    ScoreComparison hardest =
        std::ranges::min(comparisons, {}, [](const ScoreComparison& comparison) {
            return std::pair(comparison.finding() > 0, comparison.test.lead);
        });
    hardest.beatsNoResampling = comparisons.front().finding() > 0;
    return hardest;
}

ClassifierComparison compareWithBaselines(const Outcome& own, const EvaluationResults& results) {

    ClassifierComparison compared{
        own.recipe.classifier,
        compareScore(own, scoreOfVerdict(ScoreBasis::Decisions, results), results),
        compareScore(own, scoreOfVerdict(ScoreBasis::Ranking, results), results)};
    compared.found = own[Score::Sensitivity].mean;
    for (const auto& [baseline, recipe] : baselinesOf(own.recipe, !own.classNames().empty())) {
        compared.foundBy[baseline] = (*results.find(own.data, recipe))[Score::Sensitivity].mean;
    }
    if (own.has(Score::Brier)) {
        compared.probabilities = compareScore(own, Score::Brier, results);
    }
    return compared;
}

std::vector<std::string> doubtsAbout(const Outcome& own, const ClassifierComparison& compared,
                                     const EvaluationResults& results) {
    constexpr Index fewestToTell = 20;
    std::vector<std::string> doubts;
    if (results.splitsDone < results.splitsInAll) {
        doubts.emplace_back("the work is unfinished");
    }
    if (!results.about(own.data).leaks.empty()) {
        doubts.emplace_back("the scores may be inflated by a leak");
    }
    if (own.tried > 1 &&
        Arguments(protocolParameters(), results.protocol)[tuneKey] == Tuning::Best) {
        doubts.emplace_back("settings were chosen on the test rows");
    }
    if (results.about(own.data).wasPicked) {
        doubts.emplace_back(
            "its settings were picked from a sweep on the same rows, which flatters it");
    }
    const Confusion sum = own.confusion();
    if (const Index tested =
            (sum.truePositives + sum.falseNegatives) / (own.trials.back().repeat + 1);
        results.splitsDone == results.splitsInAll && tested < fewestToTell) {
        doubts.push_back(fmt::format("with {} tested, only a large gain could show",
                                     counted(tested, "minority row")));
    }
    if (compared.decisions.baselineWasFlat || compared.ranking.baselineWasFlat) {
        doubts.emplace_back("the baseline scored all points alike, which is easy to beat");
    }
    if (!own.isComplete()) {
        doubts.emplace_back("the method made too few points, or did not converge");
    }
    return doubts;
}

} // namespace

Score scoreOfVerdict(ScoreBasis basis, const EvaluationResults& results) {
    const Score usual = basis == ScoreBasis::Ranking ? Score::Auc : Score::GMean;
    return basisOf(results.leadingScore()) == basis ? results.leadingScore() : usual;
}

bool ClassifierComparison::gains() const {
    return decisions.finding() > 0 || ranking.finding() > 0 ||
           (probabilities && probabilities->finding() > 0);
}

bool ClassifierComparison::helps() const {
    return gains() && decisions.finding() >= 0 && ranking.finding() >= 0;
}

Conclusion Verdict::conclusion() const {
    if (std::ranges::all_of(byClassifier, &ClassifierComparison::helps)) {
        return Conclusion::Yes;
    }
    return std::ranges::any_of(byClassifier, &ClassifierComparison::gains) ? Conclusion::Partly
                                                                           : Conclusion::No;
}

std::optional<Verdict> verdictFor(const EvaluationResults& results, const std::string& data) {
    const std::optional<Recipe>& judged = results.about(data).judged;
    if (!judged) {
        return std::nullopt;
    }
    const Outcome& own = *results.find(data, *judged);
    const ClassifierComparison compared = compareWithBaselines(own, results);
    const Verdict verdict{
        results.about(data).judgedName +
            (2 * own.flatGuides() > std::ssize(own.trials) ? " (in fact OTOS-α)" : ""),
        {compared,
         compareWithBaselines(*results.find(data, underBothClassifiers(*judged)[1]), results)},
        doubtsAbout(own, compared, results),
        !own.classNames().empty()};
    return compared.decisions.test.margin ? std::optional(verdict) : std::nullopt;
}

} // namespace ballast
