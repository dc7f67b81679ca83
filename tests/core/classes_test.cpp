// Classes that are kept apart, and the planes that show more than two dimensions.
#include "core/classify/one_vs_rest.h"
#include "core/evaluate/evaluation.h"
#include "core/pipeline/catalogue.h"
#include "core/report/results_file.h"
#include "core/results/slice_check.h"
#include "core/scene/candidates.h"
#include "tests/core/reference.h"
#include "tests/core/tables.h"
#include "tests/suite.h"

namespace ballast::test::classes_test {

namespace {

std::string threeClasses() {
    return reference("tables")["classes"]["csv"].toString().toStdString();
}

Indices sizesAfter(const PanelResult& result) {
    const Dataset& data = result.workspace->working;
    Indices sizes(data.minorityClasses.size());
    for (const Index row : result.resampling.keptRows()) {
        ++sizes[result.resampling.labelOf(data, row)];
    }
    return sizes;
}

EvaluationResults evaluated(const std::string& bytes, const std::string& options) {
    const Scene scene = sceneIn(bytes, options);
    Evaluation evaluation({{"t", prepare(scene.data, 0), candidatesOf(scene)}}, scene.protocol);
    evaluation.run();
    return evaluation.results();
}

} // namespace

class ClassesTest : public QObject {
    Q_OBJECT

private slots:
    void everyMethodRaisesEachClassFromItsOwnRows() {
        for (const Sampler& sampler : samplers()) {
            if (sampler.traits.effect != Effect::Adds) {
                continue;
            }
            const PanelResult result = resultIn(threeClasses(), "classes=all method=" + sampler.id);
            QVERIFY2(sizesAfter(result) == Indices({90, 90, 90}) && result.resampling.isComplete(),
                     sampler.id.c_str());
            for (Index point = 0; point < result.resampling.made(); ++point) {
                for (const Parent& parent : result.resampling.parentsOf(point)) {
                    QCOMPARE(result.workspace->working.labels[parent.row],
                             result.resampling.labels[point]);
                }
            }
        }
    }

    void fourClassesComeToSixtyEach() {
        const PanelResult result = unroundedResultIn(table("four-classes"), "classes=all");
        QCOMPARE(sizesAfter(result), Indices({60, 60, 60, 60}));
        VERIFY_NEAR(sharesOf(recordsOf(result, true), "class").at("D"), 54.0 / 132, 1e-9);
        // Side by side, the plans still give each point as the average of its parents.
        const Lineage& lineage = firstStep(result).lineage;
        QVERIFY(
            largestDifference(lineage.plan().dense() *
                                  selectRows(result.workspace->working.points, lineage.planRows()),
                              result.resampling.points) < 1e-9);
        VERIFY_NEAR(firstStep(result).transport->mass.sum(), 1, 1e-12);
        QCOMPARE(sizesAfter(resultIn(table("four-classes"), "classes=all method=smote:ratio=0.4")),
                 Indices({60, 30, 24, 24}));
        QCOMPARE(sizesAfter(resultIn(table("four-classes"), "classes=all method=undersample")),
                 Indices({6, 6, 6, 6}));
        QCOMPARE(sizesAfter(resultIn(table("four-classes"), "classes=B,C,D method=smote")),
                 Indices({0, 30, 30, 30}));
        QCOMPARE(
            sizesAfter(resultIn(table("four-classes"), "classes=B,C,D minority=D method=smote")),
            Indices({0, 30, 12, 42}));
    }

    void mixedParentsAreOwnedUpTo() {
        VERIFY_SAYS(flat(resultIn(threeClasses(), "minority=1,2 method=smote").notes),
                    "have parents of two classes, since the minority is several");
        QCOMPARE(flat(resultIn(threeClasses(), "classes=all method=smote").notes), "");
    }

    void cleaningSparesTheSmallestAndWeightsFindIt() {
        const Indices sizes = sizesAfter(resultIn(threeClasses(), "classes=all method=tomek"));
        QVERIFY(sizes[0] < 90 && sizes[1] < 40 && sizes[2] == 20);
        const auto found = [](const std::string& method) {
            const PanelResult result =
                resultIn(threeClasses(), "classes=all classifier=logistic method=" + method);
            return result.predict(result.workspace->working, {})->card().byClass.counts[2][2];
        };
        QVERIFY(found("class-weight") > found("none"));
    }

    void verdictsAndMacroScoresAreScikitLearns() {
        const QJsonValue peer = reference("tables")["classes"];
        const PanelResult result =
            resultIn(threeClasses(), "classes=all scale=none classifier=logistic method=none");
        const Scorecard card = result.predict(result.workspace->working, {})->card();
        for (Index truth = 0; truth < 3; ++truth) {
            QCOMPARE(card.byClass.counts[truth], indicesIn(peer["matrix"][truth]));
        }
        const QJsonObject scores = peer["scores"].toObject();
        QCOMPARE(scores.size(), 10);
        for (const QString& id : scores.keys()) {
            VERIFY_NEAR(card[findById(scoreChoices, id.toStdString(), "score").value],
                        scores[id].toDouble(), 1e-3);
        }
    }

    void everyClassifiersRegionsAreItsVerdicts() {
        for (const Classifier& classifier : classifiers()) {
            const PanelResult result = resultIn(
                threeClasses(),
                "classes=all space=plane method=smote:metric=iml classifier=" + classifier.id);
            const PlaneGrid grid{{-2, 2}, {0.41, 0}, {0, -0.43}, 10, 10};
            std::vector<Matrix> leads;
            for (const SharedPlaneScores& region : result.regionsAfter) {
                leads.push_back(region->onGrid(grid));
            }
            for (Index i = 0; i < 100; ++i) {
                const Index row = i / 10;
                const Eigen::Vector2d place =
                    grid.origin + (i % 10) * grid.across + row * grid.down;
                const Index winner =
                    winnersOf(result.model->byClass()->classScores(place.transpose()))[0];
                for (Index own = 0; own < 3; ++own) {
                    QVERIFY2((leads[own](row, i % 10) > 0) == (own == winner),
                             classifier.id.c_str());
                }
            }
        }
    }

    void foldsHoldEveryClassAndPredictionsNameThem() {
        const EvaluationResults results =
            evaluated(table("four-classes"), "classes=all method=smote folds=3 repeats=2");
        for (const Trial& trial : results.outcomes[0].trials) {
            QCOMPARE(trial.card.byClass.of(3).prevalence(), 2.0 / 36);
        }
        QCOMPARE(results.outcomes[0].confusionByClass().counts[1], Indices({0, 60, 0, 0}));
        VERIFY_SAYS(predictionsCsv(results), ",D,D,");
        const EvaluationResults rare = evaluated(table("four-classes") + "9,9,E\n",
                                                 "classes=all method=ros folds=5 repeats=1");
        VERIFY_SAYS(flat(rare.notes), "too few rows of 'E'");
        QCOMPARE(rare.outcomes[0].confusionByClass().of(4).falseNegatives, 1);
        VERIFY_SAYS(refusal([] {
                        evaluated(threeClasses(), "classes=all classifier=logistic tune-by=brier");
                    }),
                    "needs two classes");
    }

    void theDiscriminantIsScikitLearns() {
        const Plane plane = workspaceIn(threeClasses(), "minority=2 scale=none plane=lda")->plane;
        VERIFY_NEAR(plane.axes.col(0).dot(
                        numbersIn(reference("tables")["classes"]["discriminant"]).normalized()),
                    1, 1e-9);
        QVERIFY((plane.axes.transpose() * plane.axes).isIdentity(1e-12));
    }

    void aWideDiscriminantSolvesFishersEquation() {
        Matrix points = randomPoints(40, 3000, 1);
        points.topRows(10).array() += 0.3;
        const std::vector<Indices> groups{indexRange(10, 40), indexRange(0, 10)};
        const Vector axis = discriminantPlane(points, groups, {}).axes.col(0);
        const Matrix within = stacked(centred(points.topRows(10)) / std::sqrt(10),
                                      centred(points.bottomRows(30)) / std::sqrt(30));
        const Vector image =
            within.transpose() * (within * axis) + 0.01 * within.squaredNorm() / 3000 * axis;
        const Vector apart = meanRow(points.topRows(10)) - meanRow(points.bottomRows(30));
        VERIFY_NEAR((image.normalized() - apart.normalized()).norm(), 0, 1e-8);

        std::stop_source abandoned;
        abandoned.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 discriminantPlane(points, groups, abandoned.get_token()));
    }

    void threeClassesKeepAllThatSeparatesTheirMeans() {
        // With equal covariances, the plane of the two discriminants loses nothing to a linear
        // model.
        const auto accuracy = [](const std::string& options) {
            const PanelResult result =
                resultIn(threeClasses(), "classes=all classifier=logistic method=none " + options);
            return result.predict(result.workspace->working, {})->card()[Score::Accuracy];
        };
        VERIFY_NEAR(accuracy("space=plane plane=lda"), accuracy(""), 0.02);
        QVERIFY(accuracy("space=plane plane=lda") > accuracy("space=plane") + 0.03);
    }

    void onItsOwnPlaneABoundaryIsExact() {
        const auto sliced = std::make_shared<const PanelResult>(
            resultIn(threeClasses(), "minority=2 method=smote plane=boundary"));
        const auto misdrawn = [](const PanelResult& result) {
            const Vector scores = result.scores(result.workspace->working.points);
            Indices rows = result.workspace->working.allRows();
            std::erase_if(rows, [&](Index row) {
                const auto place = result.workspace->view.xy.row(row);
                return (result.scoreInPlane(place(0), place(1)) > 0) == (scores(row) > 0);
            });
            return rows;
        };
        QVERIFY(misdrawn(*sliced).size() > 5 && !sliced->isDrawnExactly());
        QCOMPARE(SliceCheck(*sliced).misdrawn(0), misdrawn(*sliced));
        const SharedResult exact = onBoundaryPlane({sliced}, 0)[0];
        QVERIFY(misdrawn(*exact).empty() && exact->isDrawnExactly());
        QVERIFY(exact->resampling.points == sliced->resampling.points &&
                exact->syntheticView.xy != sliced->syntheticView.xy);
        VERIFY_SAYS(refusal([] { sceneIn(threeClasses(), "plane=boundary space=plane"); }),
                    "cannot go with --space plane");
    }

    void loadingsAreCorrelations() {
        const SharedWorkspace workspace = workspaceIn(threeClasses());
        // Of standardised features, their squares add up to the axis's variance.
        VERIFY_NEAR(workspace->loadings().col(0).squaredNorm(),
                    4 * workspace->plane.varianceKept[0], 1e-9);
    }
};

const Suite<ClassesTest> suite("classes");

} // namespace ballast::test::classes_test

#include "classes_test.moc"
