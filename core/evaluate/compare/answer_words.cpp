#include "core/evaluate/compare/answer.h"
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
std::string describeContest(const Contest& contest, bool isFirst = false) {
    constexpr std::array relations{"worse than", "no better than",
                                   "better than the best baseline,"};
    const Range interval = contest.interval();
    return fmt::format("{} {} ({} {}, {}{} to {})", relations.at(1 + contest.finding()),
                       rivalChoices.at(static_cast<std::size_t>(contest.baseline)).label,
                       labelOf(contest.score), withSign(contest.own - contest.rival),
                       isFirst ? "95% interval " : "", withSign(interval.low),
                       withSign(interval.high));
}

std::string describeStanding(const Standing& standing, bool isFirst) {
    const Contest& decisions = standing.decisions;
    const bool gainsOnPlain = decisions.beatsNoResampling && decisions.finding() <= 0;
    return fmt::format("decides {}{}, and ranks {}", describeContest(decisions, isFirst),
                       gainsOnPlain ? ", though better than the plain model" : "",
                       describeContest(standing.ranking));
}

std::string classifierIn(const Standing& standing) {
    return wordsFor(standing.classifier).subject;
}

std::string describeProbabilities(const Answer& answer) {
    std::vector<std::string> parts;
    for (const Standing& standing : answer.standings) {
        if (standing.probabilities) {
            parts.push_back(fmt::format("with {} it is {}", classifierIn(standing),
                                        describeContest(*standing.probabilities)));
        }
    }
    return parts.empty() ? "Among more than two classes there are no probabilities to compare."
                         : "On probabilities, " + joined(parts, ", and ") + '.';
}

std::string headlineOf(const Answer& answer) {
    if (answer.help() != Help::Partly) {
        return answer.help() == Help::Yes ? "Yes" : "No";
    }
    for (const Standing& standing : answer.standings) {
        if (standing.helps()) {
            return "Only with " + classifierIn(standing);
        }
    }
    return "Only at a cost";
}

} // namespace

AnswerWords wordsOf(const Answer& answer) {
    const auto& [own, strong] = answer.standings;
    return {answer.doubts.empty() ? "" : "Take care: " + joined(answer.doubts, ", and ") + '.',
            headlineOf(answer),
            {fmt::format("With {}, {} {}.", classifierIn(own), answer.subject,
                         describeStanding(own, true)),
             fmt::format("With {}, it {}.", classifierIn(strong), describeStanding(strong, false)),
             describeProbabilities(answer)}};
}

std::string describeAnswer(const Answer& answer) {
    const AnswerWords words = wordsOf(answer);
    return fmt::format("{}{}{}. {} {} {}", words.caution, words.caution.empty() ? "" : " ",
                       words.headline, words.sentences[0], words.sentences[1], words.sentences[2]);
}

} // namespace ballast
