#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/results/assessment.h"
#include "core/results/headline.h"
#include "core/results/objective.h"
#include "core/results/stages.h"
#include "core/scene/files/scene_file.h"
#include "tests/core/panels.h"
#include "tests/recipes.h"
#include "tests/suite.h"

namespace ballast::test::stages_test {

namespace {

PanelResult onFirstToy(const std::string& method) {
    return resample(firstToy, method);
}

Indices missedBy(const Model& model, const PanelResult& result) {
    const Dataset& data = result.workspace->working;
    const Vector scores = model.scores(data.points);
    return keptIf(data.minorityRows(), [&](Index row) { return scores(row) <= 0; });
}

} // namespace

class StagesTest : public QObject {
    Q_OBJECT

private slots:
    void theProblemAndTheResultCountWhatTheModelsMiss() {
        const PanelResult result = onFirstToy("otos");
        const Indices before = missedBy(*result.baseline, result);
        const Indices after = missedBy(*result.model, result);
        QVERIFY(2 * before.size() > 16 && 4 * after.size() < 16);
        QCOMPARE(tellStage(result, MethodStage::Problem).missed, before);
        QCOMPARE(result.missed({}), after);
        QCOMPARE(tellStage(result, MethodStage::Problem).sentence,
                 fmt::format("The SVM misses {} of the 16 rare points.", before.size()));
        VERIFY_SAYS(tellStage(result, MethodStage::Result).sentence,
                    fmt::format("misses {}, where it missed {}", after.size(), before.size()));
    }

    void underAnotherClassifierTheProblemIsTheGuides() {
        const PanelResult result = onFirstToy("otos:classifier=knn");
        const StageStory story = tellStage(result, MethodStage::Problem);
        QCOMPARE(story.missed, missedBy(*firstStep(result).guide, result));
        VERIFY_SAYS(story.sentence, "The guiding SVM");
    }

    void weightsAreTheMassesOrTheStarts() {
        const PanelResult otos = onFirstToy("otos");
        QCOMPARE(tellStage(otos, MethodStage::Weights).weights, quantity(otos, "mass").values);
        const PanelResult adasyn = onFirstToy("adasyn");
        const std::vector<double> weights = tellStage(adasyn, MethodStage::Weights).weights;
        for (std::size_t i = 0; i < weights.size(); ++i) {
            VERIFY_NEAR(304 * weights[i], quantity(adasyn, "quota").values[i], 1e-9);
        }
        VERIFY_SAYS(tellStage(onFirstToy("otos-alpha"), MethodStage::Weights).sentence,
                    "the same weight");
        VERIFY_SAYS(tellStage(onFirstToy("smote"), MethodStage::Weights).sentence,
                    "each starts 19 new points");
    }

    void thePlanWidensWithItsSlider() {
        const auto sources = [](const std::string& method) {
            return std::ssize(
                tellStage(onFirstToy(method), MethodStage::Plan, PointId{true, 5}).sources);
        };
        QVERIFY(sources("otos:epsilon=0.05x") < 4);
        QCOMPARE(sources("otos:epsilon=1000x"), 16);
        QCOMPARE(sources("smote:k=3"), 3);
        QCOMPARE(sources("smote:k=12"), 12);
    }

    void theGhostsAreWhereAHugeLambdaPutsThePoints() {
        for (const char* const blur : {"2x", "4000"}) {
            const PanelResult result =
                onFirstToy(fmt::format("otos:lambda=4x,shift=0.5,epsilon={}", blur));
            const Matrix ghosts =
                computePanel(result.workspace, {withoutMarginTerm(result).value()}, 0)
                    .resampling.points;
            const Settings& inEffect = firstStep(result).parameters;
            const PanelResult free =
                onFirstToy(fmt::format("otos:shift=0.5,lambda={},epsilon={}",
                                       1e7 * std::get<double>(inEffect.at("lambda")),
                                       1e7 * std::get<double>(inEffect.at("epsilon"))));
            VERIFY_NEAR(largestDifference(ghosts, free.resampling.points), 0, 1e-4);
            QVERIFY(largestDifference(ghosts, result.resampling.points) > 0.1);
        }
        QVERIFY(!withoutMarginTerm(onFirstToy("otos-beta")));
    }

    void everyMethodTellsEveryStageThatItHas() {
        for (const Sampler& sampler : samplers()) {
            const PanelResult result =
                resample("toy:clouds:minority=16,majority=48", quick(sampler));
            for (const Named<MethodStage>& stage : stageChoices) {
                const StageStory story = tellStage(result, stage.value);
                QCOMPARE(story.stage,
                         hasStage(result, stage.value) ? stage.value : MethodStage::Problem);
                QVERIFY2(story.sentence.ends_with('.'), sampler.id.c_str());
            }
        }
        QVERIFY(!hasStage(onFirstToy("tomek"), MethodStage::Plan));
        QVERIFY(!hasStage(resample("toy:three-classes", "smote"), MethodStage::Plan));
    }

    void theNumbersOfASmallPlanGiveItsObjective() {
        const PanelResult result =
            resample("toy:clouds:minority=5,majority=11", "otos:lambda=3,epsilon=0.7");
        const auto [cost, plan] = planInNumbers(result);
        const std::vector<ObjectiveTerm> terms = objectiveOf(result);
        VERIFY_NEAR(terms[1].value, 3 * cost.cwiseProduct(plan).sum(), 1e-9);
        VERIFY_NEAR(terms[2].value, 0.7 * (plan.array() * (plan.array().log() - 1)).sum(), 1e-9);
        VERIFY_NEAR(largestDifference(plan.rowwise().sum(), Matrix::Constant(6, 1, 1.0 / 6)), 0,
                    1e-9);
        VERIFY_NEAR(
            largestDifference(plan.colwise().sum().transpose(), firstStep(result).transport->mass),
            0, 1e-7);
    }

    void beforeIsThePlainClassifierOnTheSamePoints() {
        for (const char* const data : {firstToy, "toy:wine"}) {
            const PanelResult result =
                resample(data, "smote:classifier=logistic,classifier.threshold=0.2");
            const Confusion before = assessPlain(result, 0).unseen->confusion();
            QVERIFY(before ==
                    assess(resample(data, "none:classifier=logistic"), 0).unseen->confusion());
        }
    }

    void theHeadlineFollowsTheNumbers() {
        const auto said = [](double found, double alarms) {
            return describeChange({0.5, 0.1}, {"OTOS", {found, alarms}});
        };
        QCOMPARE(said(0.9, 0.2), "OTOS finds more rare cases, with more false alarms");
        QCOMPARE(said(0.9, 0.1), "OTOS finds more rare cases, with about as many false alarms");
        QCOMPARE(said(0.9, 0.88), "OTOS finds more rare cases, but only as guessing would");
        QCOMPARE(describeBest({{"A", {0, 0}}, {"B", {0.49, 0.49}}}),
                 "Neither does better than guessing");
        QCOMPARE(said(0.505, 0.104), "OTOS changes almost nothing here");
        QCOMPARE(said(0.3, 0.2), "OTOS makes it worse: fewer found, more false alarms");
        QCOMPARE(said(0.6, 0.5), "OTOS adds far more false alarms than rare cases found");
        QCOMPARE(describeChange({0.5, 0.1}, {"Class weights", {0.4, 0.02}}),
                 "Class weights find fewer rare cases, with fewer false alarms");
        QCOMPARE(formatPercent(0.885), "89%");
        QCOMPARE(describeRates({"the SVM", {0.34, 0}}), "The SVM misses 66% of the rare cases");
        QCOMPARE(describeBest({{"A", {0.3, 0}}, {"B", {0.9, 0.1}}}), "B does best here");
        QCOMPARE(describeBest({{"A", {0.88, 0.09}}, {"B", {0.9, 0.1}}}),
                 "Both do about equally well here");
    }

    void aSceneAndItsStepsKeepAStageAPointAndThePriorsPlace() {
        Scene scene;
        applyOptions({{"stage", "3"}, {"explain", "synthetic:12@2"}, {"prior-at", "1.25,-0.5"}},
                     scene);
        QVERIFY((scene.selected == PanelPoint{1, {true, 11}}));
        scene.lesson.steps = {{.setup = Setup()}, {.setup = scene.setup()}};
        QVERIFY(readScene(writeScene(scene)) == scene);
        VERIFY_SAYS(refusal([&] {
                        applyOptions({{"explain", "12"}}, scene);
                    }),
                    "synthetic:NUMBER or real:NUMBER");
        VERIFY_SAYS(refusal([&] { applyOptions({{"stage", "6"}}, scene); }), "stage");
    }
};

const Suite<StagesTest> suite("stages");

} // namespace ballast::test::stages_test

#include "stages_test.moc"
