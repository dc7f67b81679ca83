#include "core/report/comparison_json.h"

#include "core/evaluate/compare/ranks.h"
#include "core/evaluate/compare/verdict.h"
#include "core/io/json.h"

namespace ballast {
namespace {

QJsonObject scoreComparisonJson(const ScoreComparison& comparison) {
    constexpr std::array findings{"worse", "no better", "better"};
    return {{"score", toJson(idOf(scoreChoices, comparison.score))},
            {"baseline", toJson(idOf(baselineChoices, comparison.baseline))},
            {"mean", comparison.mean},
            {"baseline_mean", comparison.baselineMean},
            {"difference", comparison.mean - comparison.baselineMean},
            {"interval", QJsonArray{comparison.interval().low, comparison.interval().high}},
            {"p", comparison.test.p},
            {"finding", findings.at(1 + comparison.finding())}};
}

QJsonObject classifierComparisonJson(const ClassifierComparison& compared) {
    return {{"classifier", toJson(compared.classifier.id)},
            {"helps", compared.helps()},
            {"decisions", scoreComparisonJson(compared.decisions)},
            {"ranking", scoreComparisonJson(compared.ranking)},
            {"probabilities",
             compared.probabilities ? scoreComparisonJson(*compared.probabilities) : QJsonValue()}};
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

QJsonArray verdictsJson(const EvaluationResults& results) {
    QJsonArray verdicts;
    for (const std::string& data : results.dataNames()) {
        if (const std::optional<Verdict> verdict = verdictFor(results, data)) {
            verdicts.append(QJsonObject{
                {"data", toJson(data)},
                {"answer", toJson(idOf(conclusionChoices, verdict->conclusion()))},
                {"text", toJson(describeVerdict(*verdict))},
                {"details", toJson(wordsOf(*verdict).details)},
                {"doubts", toJsonArray(verdict->doubts)},
                {"classifiers", toJsonArray(verdict->byClassifier, classifierComparisonJson)}});
        }
    }
    return verdicts;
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
