#include "core/evaluate/compare/verdict.h"
#include "core/pipeline/catalogue.h"

namespace ballast {
namespace {

/// "+0.012", "−0.003". A small number gets a digit more.
std::string withSign(double value) {
    const double size = std::abs(value);
    return size < 5e-5 ? "0.000"
                       : fmt::format("{}{:.{}f}", value < 0 ? "−" : "+", size, size < 5e-4 ? 4 : 3);
}

std::string nameOfBaseline(Baseline baseline) {
    return std::string(baselineChoices.at(static_cast<std::size_t>(baseline)).label);
}

/// "no better than class weights (G-mean −0.003, −0.021 to +0.015)"
std::string describeScoreComparison(const ScoreComparison& comparison, bool isFirst = false) {
    constexpr std::array relations{"worse than", "no better than",
                                   "better than the best baseline,"};
    const Range interval = comparison.interval();
    return fmt::format("{} {} ({} {}, {}{} to {})", relations.at(1 + comparison.finding()),
                       nameOfBaseline(comparison.baseline), labelOf(comparison.score),
                       withSign(comparison.mean - comparison.baselineMean),
                       isFirst ? "95% interval " : "", withSign(interval.low),
                       withSign(interval.high));
}

std::string describeComparison(const ClassifierComparison& compared, bool isFirst) {
    const ScoreComparison& decisions = compared.decisions;
    const bool gainsOnPlain = decisions.beatsNoResampling && decisions.finding() <= 0;
    return fmt::format("decides {}{}, and ranks {}", describeScoreComparison(decisions, isFirst),
                       gainsOnPlain ? ", though better than doing nothing" : "",
                       describeScoreComparison(compared.ranking));
}

std::string classifierIn(const ClassifierComparison& compared) {
    return wordsFor(compared.classifier).subject;
}

std::string describeProbabilities(const Verdict& verdict) {
    std::vector<std::string> parts;
    for (const ClassifierComparison& compared : verdict.byClassifier) {
        if (compared.probabilities) {
            parts.push_back(fmt::format("with {} it is {}", classifierIn(compared),
                                        describeScoreComparison(*compared.probabilities)));
        }
    }
    return parts.empty() ? "Among more than two classes there are no probabilities to compare."
                         : "On probabilities, " + joined(parts, ", and ") + '.';
}

/// "decides better", "ranks worse": the first score in which the recipe is found so.
std::string describeFinding(const ClassifierComparison& compared, int finding,
                            const std::string& ending) {
    const char* const how = finding > 0 ? "better" : "worse";
    if (compared.decisions.finding() == finding) {
        return fmt::format("decide{} {}", ending, how);
    }
    return compared.ranking.finding() == finding
               ? fmt::format("rank{} {}", ending, how)
               : fmt::format("give{} {} probabilities", ending, how);
}

std::string describeNo(const Verdict& verdict) {
    // A gain of this size would matter, so an interval that reaches it leaves the question open.
    constexpr double largeGain = 0.05;
    const ScoreComparison& decisions = verdict.byClassifier[0].decisions;
    const std::string rival = nameOfBaseline(decisions.baseline);
    if (decisions.finding() == 0 && decisions.interval().high > largeGain &&
        decisions.test.lead >= decisions.leastUseful) {
        return fmt::format("No gain shows. The data is too small to tell {} from {}.",
                           verdict.subject, rival);
    }
    return fmt::format("No. {} {} {} {} here.", capitalised(rival),
                       verbEnding(rival).empty() ? "do" : "does",
                       decisions.finding() < 0 ? "better than" : "as well as", verdict.subject);
}

std::string answerOf(const Verdict& verdict) {
    if (verdict.conclusion() == Conclusion::No) {
        return describeNo(verdict);
    }
    const std::string ending = verbEnding(verdict.subject);
    for (const ClassifierComparison& compared : verdict.byClassifier) {
        if (compared.helps()) {
            return fmt::format("{}. {} {} than any simpler remedy.",
                               verdict.conclusion() == Conclusion::Yes
                                   ? "Yes"
                                   : "Only with " + classifierIn(compared),
                               verdict.subject, describeFinding(compared, 1, ending));
        }
    }
    const ClassifierComparison& gaining =
        *std::ranges::find_if(verdict.byClassifier, &ClassifierComparison::gains);
    return fmt::format("Only at a cost. With {}, {} {} but {}.", classifierIn(gaining),
                       verdict.subject, describeFinding(gaining, 1, ending),
                       describeFinding(gaining, -1, ending));
}

std::string evidenceOf(const Verdict& verdict) {
    const ClassifierComparison& own = verdict.byClassifier[0];
    const Baseline hardest = own.decisions.baseline;
    std::string text =
        fmt::format("{} find{} {} of {}, where {} alone finds {}.", verdict.subject,
                    verbEnding(verdict.subject), formatPercent(own.found),
                    verdict.classesApart ? "a class on average" : "the rare cases",
                    classifierIn(own), formatPercent(own.foundBy.at(Baseline::Nothing)));
    if (const std::string rival = nameOfBaseline(hardest); hardest != Baseline::Nothing) {
        text += fmt::format(" {} find{} {}, with no new rows.", capitalised(rival),
                            verbEnding(rival), formatPercent(own.foundBy.at(hardest)));
    }
    return text;
}

} // namespace

VerdictWords wordsOf(const Verdict& verdict) {
    const auto& [own, strong] = verdict.byClassifier;
    return {verdict.doubts.empty() ? "" : "Take care: " + joined(verdict.doubts, ", and ") + '.',
            answerOf(verdict), evidenceOf(verdict),
            fmt::format("With {}, {} {}. With {}, it {}. {}", classifierIn(own), verdict.subject,
                        describeComparison(own, true), classifierIn(strong),
                        describeComparison(strong, false), describeProbabilities(verdict))};
}

std::string describeVerdict(const Verdict& verdict) {
    const VerdictWords words = wordsOf(verdict);
    return fmt::format("{}{}{} {}", words.caution, words.caution.empty() ? "" : " ", words.answer,
                       words.evidence);
}

} // namespace ballast
