#include "core/report/comparison_json.h"

#include "core/evaluate/compare/answer.h"
#include "core/evaluate/compare/ranks.h"
#include "core/io/json.h"

namespace ballast {
namespace {

QJsonObject contestJson(const Contest& contest) {
    constexpr std::array findings{"worse", "no better", "better"};
    return {{"score", toJson(idOf(scoreChoices, contest.score))},
            {"baseline", toJson(idOf(rivalChoices, contest.baseline))},
            {"mean", contest.own},
            {"baseline_mean", contest.rival},
            {"difference", contest.own - contest.rival},
            {"interval", QJsonArray{contest.interval().low, contest.interval().high}},
            {"p", contest.test.p},
            {"finding", findings.at(1 + contest.finding())}};
}

QJsonObject standingJson(const Standing& standing) {
    return {{"classifier", toJson(standing.classifier.id)},
            {"helps", standing.helps()},
            {"decisions", contestJson(standing.decisions)},
            {"ranking", contestJson(standing.ranking)},
            {"probabilities",
             standing.probabilities ? contestJson(*standing.probabilities) : QJsonValue()}};
}

} // namespace

QJsonArray dataSetsJson(const EvaluationResults& results) {
    return toJsonArray(results.dataNames(), [&](const std::string& data) {
        const DataSummary& about = results.about(data);
        return QJsonObject{{"data", toJson(data)},
                           {"title", toJson(about.title)},
                           {"hold_out", toJson(about.holdOut)},
                           {"choices", toJsonArray(about.choices)},
                           {"leaks", toJsonArray(about.leaks, [](const Leak& leak) {
                                return toJson(leak.note().text);
                            })}};
    });
}

QJsonArray answersJson(const EvaluationResults& results) {
    QJsonArray answers;
    for (const std::string& data : results.dataNames()) {
        if (const std::optional<Answer> answer = answerFor(results, data)) {
            answers.append(
                QJsonObject{{"data", toJson(data)},
                            {"answer", toJson(idOf(helpChoices, answer->help()))},
                            {"text", toJson(describeAnswer(*answer))},
                            {"doubts", toJsonArray(answer->doubts)},
                            {"classifiers", toJsonArray(answer->standings, standingJson)}});
        }
    }
    return answers;
}

QJsonObject friedmanJson(const EvaluationResults& results) {
    QJsonObject tests;
    for (const Named<Score>& score : scoreChoices) {
        if (const std::optional<RankTest> test = friedmanTest(results, score.value)) {
            tests[toJson(score.id).toString()] =
                QJsonObject{{"statistic", test->statistic},
                            {"df", toJson(test->freedom)},
                            {"p", test->p},
                            {"critical_difference", test->criticalDifference}};
        }
    }
    return tests;
}

} // namespace ballast
