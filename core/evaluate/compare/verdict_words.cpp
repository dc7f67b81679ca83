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

/// "no better than class weights (G-mean −0.003, −0.021 to +0.015)"
std::string describeScoreComparison(const ScoreComparison& comparison, bool isFirst = false) {
    constexpr std::array relations{"worse than", "no better than",
                                   "better than the best baseline,"};
    const Range interval = comparison.interval();
    return fmt::format(
        "{} {} ({} {}, {}{} to {})", relations.at(1 + comparison.finding()),
        baselineChoices.at(static_cast<std::size_t>(comparison.baseline)).label,
        labelOf(comparison.score), withSign(comparison.mean - comparison.baselineMean),
        isFirst ? "95% interval " : "", withSign(interval.low), withSign(interval.high));
}

std::string describeComparison(const ClassifierComparison& compared, bool isFirst) {
    const ScoreComparison& decisions = compared.decisions;
    const bool gainsOnPlain = decisions.beatsNoResampling && decisions.finding() <= 0;
    return fmt::format("decides {}{}, and ranks {}", describeScoreComparison(decisions, isFirst),
                       gainsOnPlain ? ", though better than the plain model" : "",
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

std::string headlineOf(const Verdict& verdict) {
    if (verdict.conclusion() != Conclusion::Partly) {
        return verdict.conclusion() == Conclusion::Yes ? "Yes" : "No";
    }
    for (const ClassifierComparison& compared : verdict.byClassifier) {
        if (compared.helps()) {
            return "Only with " + classifierIn(compared);
        }
    }
    return "Only at a cost";
}

} // namespace

VerdictWords wordsOf(const Verdict& verdict) {
    const auto& [own, strong] = verdict.byClassifier;
    return {
        verdict.doubts.empty() ? "" : "Take care: " + joined(verdict.doubts, ", and ") + '.',
        headlineOf(verdict),
        {fmt::format("With {}, {} {}.", classifierIn(own), verdict.subject,
                     describeComparison(own, true)),
         fmt::format("With {}, it {}.", classifierIn(strong), describeComparison(strong, false)),
         describeProbabilities(verdict)}};
}

std::string describeVerdict(const Verdict& verdict) {
    const VerdictWords words = wordsOf(verdict);
    return fmt::format("{}{}{}. {} {} {}", words.caution, words.caution.empty() ? "" : " ",
                       words.headline, words.sentences[0], words.sentences[1], words.sentences[2]);
}

} // namespace ballast
