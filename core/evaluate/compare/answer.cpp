#include "core/evaluate/compare/answer.h"

#include "core/evaluate/protocol.h"

#include <algorithm>

namespace ballast {
namespace {

/// The baseline with the best mean. If the recipe beats that one but not another, the other.
Contest contestOf(const Outcome& own, Score score, const EvaluationResults& results) {
    // For the Brier score: a hundredth of what always predicting the prevalence gets.
    const double prevalence = own.confusion().prevalence();
    const double leastOfUse = score == Score::Brier ? 0.01 * prevalence * (1 - prevalence) : 0.005;
    std::vector<Contest> contests;
    for (const auto& [baseline, recipe] : rivalsOf(own.recipe, !own.classNames().empty())) {
        const Outcome& rival = *results.find(own.data, recipe);
        contests.push_back({score, baseline, own[score].mean, rival[score].mean,
                            compareFairly(own, rival, score), leastOfUse, false,
                            2 * rival.flatModels() > std::ssize(rival.trials)});
    }
    Contest hardest = std::ranges::min(contests, {}, [](const Contest& contest) {
        return std::pair(contest.finding() > 0, contest.test.lead);
    });
    hardest.beatsNoResampling = contests.front().finding() > 0;
    return hardest;
}

Standing standingOf(const Outcome& own, const EvaluationResults& results) {
    const Score leading = results.leadingScore();
    const auto scoreOf = [leading](ScoreBasis basis, Score usual) {
        return basisOf(leading) == basis ? leading : usual;
    };
    Standing standing{own.recipe.classifier,
                      contestOf(own, scoreOf(ScoreBasis::Verdicts, Score::GMean), results),
                      contestOf(own, scoreOf(ScoreBasis::Ranking, Score::Auc), results)};
    if (own.has(Score::Brier)) {
        standing.probabilities = contestOf(own, Score::Brier, results);
    }
    return standing;
}

std::vector<std::string> doubtsAbout(const Outcome& own, const Standing& standing,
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
    const Confusion sum = own.confusion();
    if (const Index tested =
            (sum.truePositives + sum.falseNegatives) / (own.trials.back().repeat + 1);
        results.splitsDone == results.splitsInAll && tested < fewestToTell) {
        doubts.push_back(fmt::format("with {} tested, only a large gain could show",
                                     counted(tested, "minority row")));
    }
    if (standing.decisions.rivalWasFlat || standing.ranking.rivalWasFlat) {
        doubts.emplace_back("the baseline scored all points alike, which is easy to beat");
    }
    if (!own.isComplete()) {
        doubts.emplace_back("the method made too few points, or did not converge");
    }
    return doubts;
}

} // namespace

bool Standing::gains() const {
    return decisions.finding() > 0 || ranking.finding() > 0 ||
           (probabilities && probabilities->finding() > 0);
}

bool Standing::helps() const {
    return gains() && decisions.finding() >= 0 && ranking.finding() >= 0;
}

Help Answer::help() const {
    if (std::ranges::all_of(standings, &Standing::helps)) {
        return Help::Yes;
    }
    return std::ranges::any_of(standings, &Standing::gains) ? Help::Partly : Help::No;
}

std::optional<Answer> answerFor(const EvaluationResults& results, const std::string& data) {
    const std::optional<Recipe>& judged = results.about(data).judged;
    if (!judged) {
        return std::nullopt;
    }
    const Outcome& own = *results.find(data, *judged);
    const Standing standing = standingOf(own, results);
    const Answer answer{
        data,
        nameOf(*judged) +
            (2 * own.flatGuides() > std::ssize(own.trials) ? " (in fact OTOS-α)" : ""),
        {standing, standingOf(*results.find(data, underBothClassifiers(*judged)[1]), results)},
        doubtsAbout(own, standing, results)};
    return answer.standings[0].decisions.test.margin ? std::optional(answer) : std::nullopt;
}

} // namespace ballast
