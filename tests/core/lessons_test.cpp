// Each lesson's claims, in numbers, on the lesson's own scene.
#include "core/evaluate/evaluation.h"
#include "core/pipeline/catalogue.h"
#include "core/results/first_fold.h"
#include "core/results/solver_trace.h"
#include "core/scene/candidates.h"
#include "core/scene/files/open.h"
#include "tests/core/course.h"
#include "tests/suite.h"

namespace ballast::test::lessons_test {

namespace {

Confusion scores(const PanelResult& result) {
    return assessed(result).unseen->confusion();
}

double scoreOf(const PanelResult& result, Score score) {
    return assessed(result).unseen->overall(score);
}

/// Of the first fold's held-out minority points: how many there are, and how many are found.
std::pair<Index, Index> foundInFold(const PanelResult& result) {
    const FirstFold fold = assessed(result).firstFold;
    std::pair<Index, Index> counts;
    for (const FirstFold::Row& row : fold.rows) {
        counts.first += row.isMinority && row.score ? 1 : 0;
        counts.second += row.isMinority && row.score > fold.decision.cut ? 1 : 0;
    }
    return counts;
}

EvaluationResults crossValidated(const std::string& number, Index step) {
    const Scene scene = lessonAt(number, step);
    Evaluation evaluation(
        {{"lesson", prepare(dataToScore(scene), scene.seed), candidatesOf(scene), scene.seed}},
        scene.protocol);
    evaluation.run();
    return evaluation.results();
}

Match match(const PanelResult& result) {
    return *assess(result, result.workspace->seed).match;
}

Index places(const Matrix& points) {
    std::set<std::pair<double, double>> distinct;
    for (const auto& point : points.rowwise()) {
        distinct.emplace(point(0), point(1));
    }
    return std::ssize(distinct);
}

/// The share of the points that lie on the line through their parents.
double onTheirLines(const PanelResult& result) {
    const Matrix& real = result.workspace->working.points;
    double count = 0;
    for (Index i = 0; i < result.resampling.made(); ++i) {
        const auto& pair = firstStep(result).lineage.pairs()[i];
        const RowVector along = real.row(pair[1].row) - real.row(pair[0].row);
        const RowVector to = result.resampling.points.row(i) - real.row(pair[0].row);
        count += std::abs(along(0) * to(1) - along(1) * to(0)) < 1e-12 ? 1 : 0;
    }
    return count / static_cast<double>(result.resampling.made());
}

Index byTheOutlier(const PanelResult& result) {
    const RowVector outlier = minorityOf(result).bottomRows(1);
    return ((result.resampling.points.rowwise() - outlier).rowwise().norm().array() < 0.3).count();
}

double difference(const PanelResult& a, const PanelResult& b) {
    return largestDifference(a.resampling.points, b.resampling.points);
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void everyLessonEndsInAnExerciseAndEveryControlExists() {
        QCOMPARE(course().size(), 28U);
        for (const CourseLesson& one : course()) {
            const Lesson& lesson = one.scene.lesson;
            QVERIFY(!lesson.summary.empty() &&
                    (one.number.empty() || !lesson.steps.back().exercise.solution.empty()));
            for (const LessonStep& step : lesson.steps) {
                QVERIFY(!step.text.empty() && (!step.task.empty() || step.exercise != Exercise()));
                const std::vector<Choice> known = controlsFor(step.setup.value());
                for (const std::string& control : step.controls.value_or(std::set<std::string>())) {
                    QVERIFY2(std::ranges::count(known, control, &Choice::id) == 1,
                             (one.number + control).c_str());
                }
            }
        }
    }

    void theTourStartsFromTheFirstScreen() {
        QVERIFY(lessonAt("", 1).setup() == openData(firstToy).scene.setup());
        QVERIFY(scores(shown("", 4)).sensitivity() > 0.8);
    }

    void theFirstClassifierCallsEveryPointMajority() {
        const PanelResult result = shown("1.1", 1);
        QVERIFY(result.scores(result.workspace->working.points).maxCoeff() < 0);
    }

    void everyPointerIsAtARealMinorityPoint() {
        Index pointers = 0;
        for (const CourseLesson& one : course()) {
            for (const LessonStep& step : one.scene.lesson.steps) {
                for (const Annotation& pointer : pointersOf(step)) {
                    const Eigen::MatrixX2d minority =
                        prepare(step.setup->data, step.setup->seed)->minorityInView().xy;
                    VERIFY_NEAR(
                        (minority.rowwise() - Eigen::RowVector2d(pointer.at[0], pointer.at[1]))
                            .rowwise()
                            .norm()
                            .minCoeff(),
                        0, 1e-9);
                    ++pointers;
                }
            }
        }
        QCOMPARE(pointers, 4);
    }

    void accuracyMisleads() {
        const Confusion plain = scores(shown("1.1", 1));
        const Confusion balanced = scores(shown("1.1", 2, 1));
        VERIFY_NEAR(plain.accuracy(), 0.95, 0.01);
        Scene tried = lessonAt("1.1", 1);
        std::get<Component>(tried.data.source).settings["minority"] = 200.0;
        goToStep(tried, 1);
        QVERIFY(tried.data == lessonAt("1.1", 1).data);
        QVERIFY(plain.sensitivity() < 0.05);
        QVERIFY(balanced.accuracy() < plain.accuracy() - 0.1);
        QVERIFY(balanced.sensitivity() > 0.6 && balanced.gMean() > plain.gMean() + 0.5);
    }

    void threeRemediesScoreAlike() {
        QCOMPARE(shown("1.2", 2).resampling.keptRows().size(), 40U);
        for (const Index panel : {0, 1}) {
            VERIFY_NEAR(scores(shown("1.2", 3, panel)).gMean(), scores(shown("1.2", 3, 2)).gMean(),
                        0.04);
        }
    }

    void aThresholdDoesWhatSmoteDoes() {
        QVERIFY(scores(shown("1.3", 1)).sensitivity() < 0.2);
        for (const Score score : {Score::Sensitivity, Score::Specificity}) {
            VERIFY_NEAR(scoreOf(shown("1.3", 2, 0), score), scoreOf(shown("1.3", 2, 1), score),
                        0.03);
        }
    }

    void rosCopiesAndSmoteDoesNot() {
        QCOMPARE(shown("2.1", 1).resampling.made(), 108);
        QCOMPARE(places(shown("2.1", 1).resampling.points), 12);
        QCOMPARE(places(shown("2.1", 2).resampling.points), 108);
        const Matrix real = shown("2.1", 3).workspace->working.points;
        const Index agree = (shown("2.1", 3, 0).model->scores(real).array() *
                                 shown("2.1", 3, 1).model->scores(real).array() >
                             0)
                                .count();
        QVERIFY(agree >= 0.95 * real.rows());
        QVERIFY(scores(shown("2.1", 4, 1)).sensitivity() >
                scores(shown("2.1", 4, 0)).sensitivity() + 0.25);
    }

    void lineAgainstBox() {
        QCOMPARE(onTheirLines(shown("2.2", 2, 0)), 1.0);
        QCOMPARE(onTheirLines(shown("2.2", 2, 1)), 0.0);
    }

    void borderlineAndAdasyn() {
        const Quantity category = quantity(shown("2.3", 1), "standing");
        const std::vector<double> quotas = quantity(shown("2.3", 2), "quota").values;
        QCOMPARE(category.describe(39), "noise");
        QCOMPARE(quotas.back(), std::ranges::max(quotas));
        QVERIFY(match(shown("2.3", 3, 1)).amongMajority < match(shown("2.3", 3, 0)).amongMajority);
        QVERIFY(match(shown("2.3", 3, 2)).amongMajority >
                match(shown("2.3", 3, 0)).amongMajority + 0.05);
    }

    void mwmoteStaysOnTheIslands() {
        const auto bridges = [](const PanelResult& result) {
            const Matrix& real = result.workspace->working.points;
            return std::ranges::count_if(firstStep(result).lineage.pairs(), [&](const auto& pair) {
                return (real.row(pair[0].row) - real.row(pair[1].row)).norm() > 1.5;
            });
        };
        QVERIFY(bridges(shown("2.4", 1)) > 20);
        QCOMPARE(bridges(shown("2.4", 1, 0, {{"k", 3.0}})), 0);
        QCOMPARE(bridges(shown("2.4", 2)), 0);
        QVERIFY(bridges(shown("2.4", 2, 0, {{"cp", 30.0}})) > 0);
    }

    void cleaningGrowsTheMinoritysRegion() {
        const PanelResult links = shown("2.5", 1);
        QCOMPARE(links.resampling.removed.size(), firstStep(links).links.size());
        QVERIFY(scores(shown("2.5", 2)).sensitivity() > scores(links).sensitivity() + 0.1);
        QVERIFY(shown("2.5", 2, 0, {{"k", 7.0}}).resampling.removed.size() >
                shown("2.5", 2).resampling.removed.size());
        QVERIFY(match(shown("2.5", 3, 1)).amongMajority < match(shown("2.5", 3, 0)).amongMajority);
    }

    void transportFollowsTheMinority() {
        for (const std::string prior :
             {"uniform", "gaussian", "low-discrepancy", "ring", "fitted"}) {
            const PanelResult result = shown("3.1", 3, 0, {{"prior", prior}});
            VERIFY_NEAR(
                largestDifference(meanRow(result.resampling.points), meanRow(minorityOf(result))),
                0, 1e-8);
            QVERIFY(match(result).energyDistance < 0.06);
        }
        VERIFY_NEAR(match(shown("3.1", 3)).spreadRatio, 0.93, 0.07);
    }

    void epsilonBlurs() {
        QVERIFY(match(shown("3.2", 1, 0)).spreadRatio > 0.97);
        VERIFY_NEAR(match(shown("3.2", 1, 1)).spreadRatio, 0.9, 0.07);
        QVERIFY(match(shown("3.2", 1, 2)).spreadRatio < 0.2);
        const Matrix sharp = firstStep(shown("3.2", 1, 0)).lineage.plan().dense();
        QVERIFY((sharp.array() > 0.05).count() < 2 * sharp.rows());
        const double automatic =
            std::get<double>(firstStep(shown("3.2", 3)).automatic.at("epsilon"));
        VERIFY_NEAR(match(shown("3.2", 3, 0, {{"epsilon", 17 * automatic}})).spreadRatio, 0.5,
                    0.05);
    }

    void thePrior() {
        const auto slimness = [](const PanelResult& result) {
            const Matrix offsets = centred(result.resampling.points);
            return offsets.col(1).norm() / offsets.col(0).norm();
        };
        QVERIFY(slimness(shown("3.3", 1, 0, {{"prior-flatten", 20.0}})) <
                slimness(shown("3.3", 1)) / 2);
        const PanelResult turned = shown("3.3", 2, 0, {{"prior-turn", 90.0}});
        QVERIFY(slimness(turned) > 2);
        VERIFY_NEAR(largestDifference(meanRow(turned.resampling.points),
                                      meanRow(shown("3.3", 2).resampling.points)),
                    0, 1e-8);
        VERIFY_NEAR(difference(shown("3.3", 4), shown("3.3", 4, 0, {{"prior-center", 3.0}})), 0,
                    1e-8);
        VERIFY_NEAR(difference(shown("3.3", 4, 0, {{"prior-width", 3.0}, {"epsilon", "3x"}}),
                               shown("3.3", 4)),
                    0, 1e-8);
        const auto hole = [](const PanelResult& result) {
            return centred(result.resampling.points).rowwise().norm().minCoeff();
        };
        QVERIFY(hole(shown("3.3", 3)) > 3 * hole(shown("3.3", 1)));
    }

    void theOutlier() {
        QVERIFY(byTheOutlier(shown("3.4", 1)) <= 4);
        QVERIFY(byTheOutlier(shown("3.4", 2)) >= 15);
        QCOMPARE(byTheOutlier(shown("3.4", 3, 3)), 0);
        QCOMPARE(quantity(shown("3.4", 2), "mass").values,
                 quantity(shown("3.4", 3, 3), "mass").values);
        QVERIFY(scores(shown("3.4", 2)).specificity() < scores(shown("3.4", 3, 3)).specificity());
        QVERIFY(byTheOutlier(shown("3.4", 4, 2)) > 159 / 2);
        for (const Index panel : {0, 1, 2}) {
            QVERIFY(scores(shown("3.4", 4, 3)).f1() < scores(shown("3.4", 4, panel)).f1() - 0.1);
        }
    }

    void lambda() {
        const PanelResult small = shown("3.5", 2);
        const Vector scored = firstSvm(small)->scores(small.resampling.points);
        VERIFY_NEAR(scored.maxCoeff() - scored.minCoeff(), 0, 0.01);
        VERIFY_NEAR(largestDifference(meanRow(small.resampling.points),
                                      meanRow(shown("3.5", 1).resampling.points)),
                    0, 1e-8);
        VERIFY_NEAR(difference(shown("3.5", 3, 0), shown("3.5", 3, 1)), 0, 0.05);
    }

    void whereOtosHelps() {
        // The last panel's score less the first's, over seeds: its mean, and half its 95% interval.
        const auto lead = [](Index step, Score score) {
            Scene scene = lessonAt("3.7", step);
            std::vector<double> leads;
            for (scene.seed = 0; scene.seed < 20; ++scene.seed) {
                leads.push_back(scoreOf(resultOf(scene, std::ssize(scene.panels) - 1), score) -
                                scoreOf(resultOf(scene), score));
            }
            const Estimate found = estimate(leads);
            return fmt::format("{:.3f} ± {:.3f}", found.mean, 2.093 * found.sd / std::sqrt(20));
        };
        const auto textOf = [](Index step) {
            return QString::fromStdString(lessonAt("3.7", step).lesson.current()->text)
                .replace(u'−', '-')
                .toStdString();
        };
        VERIFY_SAYS(textOf(1), "F1 less SMOTE's is " + lead(1, Score::F1));
        VERIFY_SAYS(textOf(2), "G-mean less SMOTE's is " + lead(1, Score::GMean));
        VERIFY_NEAR(std::stod(lead(2, Score::F1)), 0, 0.01);
        VERIFY_SAYS(textOf(3), "G-mean less SMOTE's is " + lead(3, Score::GMean));
    }

    void theLossAndNotTheMethodMakesTheGap() {
        const std::vector<double> gmeans =
            transformed(crossValidated("4.5", 2).outcomes,
                        [](const Outcome& outcome) { return outcome[Score::GMean].mean; });
        VERIFY_NEAR(gmeans[2] - gmeans[0], 0.02, 0.005);
        VERIFY_NEAR(gmeans[2] - gmeans[1], 0, 0.004);
    }

    void algorithm1Oscillates() {
        const SolverTrace trace = traceSolver(shown("3.6", 1), 0);
        const auto gap = [&](Index a, Index b) {
            double sum = 0;
            for (std::size_t i = 0; i < trace[a].points.size(); ++i) {
                sum += std::abs(trace[a].points[i][0] - trace[b].points[i][0]);
            }
            return sum / 159;
        };
        QCOMPARE(trace.size(), 21U);
        QVERIFY(gap(20, 19) > 0.5 && gap(20, 18) < 0.02);
        QVERIFY(shown("3.6", 2, 0, {{"epsilon", 6e5}}).resampling.isComplete());
        const TransportDetails printed = *firstStep(shown("3.6", 3, 0)).transport;
        const TransportDetails exact = *firstStep(shown("3.6", 3, 1)).transport;
        QVERIFY(!printed.solver.converged && exact.solver.iterations < 15 &&
                exact.objective.total() < printed.objective.total());
    }

    void rarityLowersPrecisionAndNotTheRocCurve() {
        VERIFY_NEAR(scoreOf(shown("4.1", 1), Score::Auc), scoreOf(shown("4.1", 2), Score::Auc),
                    0.02);
        QVERIFY(scoreOf(shown("4.1", 1), Score::AveragePrecision) >
                2.5 * scoreOf(shown("4.1", 2), Score::AveragePrecision));
        for (const Score score : {Score::Auc, Score::AveragePrecision}) {
            VERIFY_NEAR(scoreOf(shown("4.1", 3, 0), score), scoreOf(shown("4.1", 3, 1), score),
                        0.01);
        }
    }

    void smoteInflatesTheRisks() {
        VERIFY_NEAR(scoreOf(shown("4.2", 1), Score::MeanProbability), 0.05, 0.005);
        VERIFY_NEAR(scoreOf(shown("4.2", 2, 1), Score::MeanProbability) / 0.05, 6, 0.5);
        QVERIFY(scoreOf(shown("4.2", 2, 1), Score::Brier) >
                3 * scoreOf(shown("4.2", 2, 0), Score::Brier));
    }

    void theLeakFlatters() {
        for (const Index step : {2, 3}) {
            // Chance finds as much of the minority as it mistakes of the majority.
            const Confusion honest = scores(shown("4.3", step, 0));
            VERIFY_NEAR(honest.sensitivity(), 1 - honest.specificity(), 0.15);
            const Confusion leaked = scores(shown("4.3", step, 1));
            QVERIFY(leaked.sensitivity() > 1 - leaked.specificity() + (step == 2 ? 0.8 : 0.35));
        }
        QVERIFY(foundInFold(shown("4.3", 1)).second < 2);
        QVERIFY(foundInFold(shown("4.3", 2, 1)) == (std::pair<Index, Index>(36, 36)));
        Scene left = lessonAt("4.3", 2);
        endLesson(left);
        QVERIFY(!left.panels[1].leaks);
        for (const Outcome& outcome : crossValidated("4.3", 4).outcomes) {
            VERIFY_NEAR(outcome[Score::Auc].mean, 0.5, 0.06);
        }
    }

    void theFoldOnShowIsTheFirstOfThoseThatAreScored() {
        for (const PanelResult& result : {shown("4.3", 3, 0), shown("4.4", 3)}) {
            const Trial first = assessed(result).unseen->trials[0];
            std::vector<double> drawn;
            for (const FirstFold::Row& row : assessed(result).firstFold.rows) {
                drawn.insert(drawn.end(), row.score ? 1 : 0, row.score.value_or(0));
            }
            QCOMPARE(drawn, first.predictions->scores);
        }
    }

    void repeatedPatientsAreRecognised() {
        QVERIFY(scoreOf(shown("4.4", 1), Score::Auc) > 0.98 &&
                !shown("4.4", 1).workspace->leaks.empty());
        VERIFY_NEAR(scoreOf(shown("4.4", 3), Score::Auc), 0.5, 0.08);
    }

    void aCurveComesBeforeOversampling() {
        VERIFY_NEAR(scores(shown("5.1", 1, 1)).gMean(), 0.5, 0.05);
        QVERIFY(scores(shown("5.1", 2)).gMean() > 0.98);
        QVERIFY(scores(shown("5.1", 3, 0)).sensitivity() < 0.3 &&
                scores(shown("5.1", 3, 1)).sensitivity() > 0.9);
    }

    void aStrongClassifierRanksNoBetterAfterSmote() {
        QVERIFY(scoreOf(shown("5.2", 1, 0), Score::Auc) == 0.5 &&
                scoreOf(shown("5.2", 1, 1), Score::Auc) > 0.85);
        VERIFY_NEAR(scoreOf(shown("5.2", 2, 0), Score::Auc),
                    scoreOf(shown("5.2", 2, 1), Score::Auc), 0.01);
        const double balanced = scores(shown("5.2", 2, 1)).gMean();
        QVERIFY(scores(shown("5.2", 2, 0)).gMean() < balanced - 0.3);
        VERIFY_NEAR(scores(shown("5.2", 2, 0, {{"classifier.threshold", "prevalence"}})).gMean(),
                    balanced, 0.03);
    }

    void balancedPairsFindMoreOfTheMinority() {
        QVERIFY(scores(shown("5.3", 1, 0)).sensitivity() < 0.3 &&
                scores(shown("5.3", 1, 1)).sensitivity() > 0.8);
        Scene scene = lessonAt("5.3", 3);
        VERIFY_NEAR((1 - scores(resultOf(scene, 1)).sensitivity()) /
                        (1 - scores(resultOf(scene, 0)).sensitivity()),
                    0.5, 0.05);
        for (scene.seed = 0; scene.seed < 4; ++scene.seed) {
            const Confusion equal = scores(resultOf(scene, 0));
            const Confusion balanced = scores(resultOf(scene, 1));
            QVERIFY(balanced.sensitivity() > equal.sensitivity() &&
                    balanced.specificity() < equal.specificity());
            VERIFY_NEAR(balanced.f1(), equal.f1(), 0.05);
        }
    }

    void learnedPositionsGainLittle() {
        QVERIFY(firstStep(shown("5.4", 2)).figures.at("beyond parents") > 20);
        QCOMPARE(firstStep(shown("5.4", 2, 0, {{"centre", 100.0}})).figures.at("beyond parents"),
                 0.0);
        const EvaluationResults results = crossValidated("5.4", 3);
        VERIFY_NEAR(results.outcomes[1][Score::F1].mean, results.outcomes[0][Score::F1].mean, 0.03);
    }

    void smoteShrinksTheMinorityInManyDimensions() {
        QVERIFY(match(shown("6.1", 1)).spreadRatio > 0.93);
        VERIFY_NEAR(match(shown("6.1", 2)).spreadRatio, 0.82, 0.01);
        const Outcome unseen = *assessed(shown("6.1", 3, 1)).unseen;
        QVERIFY(unseen.overall(Score::Sensitivity) > 0.95 &&
                unseen.overall(Score::Specificity) < 0.05);
        VERIFY_NEAR(unseen.overall(Score::Auc), 0.5, 0.02);
    }

    void kindsKeepChildrenWhole() {
        const auto fractions = [](const PanelResult& result) {
            const Scaling& scaling = result.workspace->scaling;
            const Eigen::ArrayXd children =
                result.resampling.points.col(1).array() * scaling.unit(1) + scaling.offset(1);
            return ((children - children.round()).abs() > 1e-9).count();
        };
        QVERIFY(fractions(shown("6.2", 1)) > 40);
        QCOMPARE(fractions(shown("6.2", 2)), 0);
        QCOMPARE(fractions(shown("6.2", 3)), 0);
    }

    void theSmallestClassNeedsResampling() {
        QVERIFY(scoreOf(shown("6.3", 1), Score::GMean) == 0 &&
                scoreOf(shown("6.3", 1), Score::Accuracy) > 0.85);
        QVERIFY(scoreOf(shown("6.3", 2), Score::GMean) > 0.75);
    }
};

const Suite<LessonsTest> suite("lessons");

} // namespace ballast::test::lessons_test

#include "lessons_test.moc"
