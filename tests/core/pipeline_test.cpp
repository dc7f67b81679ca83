// Chains of steps, and classifiers as plug-ins.

#include "core/base/parallel.h"
#include "core/options/recipe_options.h"
#include "core/pipeline/catalogue.h"
#include "core/results/point_story.h"
#include "core/results/rows/synthetic_rows.h"
#include "tests/core/panels.h"
#include "tests/core/reference.h"
#include "tests/suite.h"

#include <QDir>

namespace ballast::test::pipeline_test {

namespace {

QJsonValue peers() {
    return reference("peers");
}

Dataset peersData() {
    return datasetIn(peers());
}

Dataset outcome(const Dataset& data, const std::string& method, Seed seed = 0) {
    const Resampling result = resample(data, recipeOf(method), seed);
    return result.rowsOf(data, result.keptRows());
}

/// It offers nothing but scores, as a new classifier may.
struct Disc : Model {
    Vector scores(const Matrix& points, const std::stop_token& /*stop*/) const override {
        return 1 - points.rowwise().norm().array();
    }
};

} // namespace

class PipelineTest : public QObject {
    Q_OBJECT

private slots:
    void tomekRemovesWhatImbalancedLearnRemoves() {
        const Dataset data = peersData();
        const Indices majority = indicesIn(peers()["tomek"]["majority"]);
        QVERIFY(majority.size() > 5);
        QCOMPARE(resample(data, recipeOf("tomek"), 0).removed, majority);
        QCOMPARE(resample(data, recipeOf("tomek:remove=both"), 0).removed,
                 indicesIn(peers()["tomek"]["both"]));
    }

    void logisticRegressionIsScikitLearns() {
        const Dataset data = peersData();
        const QJsonArray fits = peers()["logistic"].toArray();
        QCOMPARE(fits.size(), 6);
        for (const QJsonValue theirs : fits) {
            const std::string method = fmt::format(
                "{}:classifier=logistic,classifier.c={}",
                theirs["balanced"].toBool() ? "class-weight" : "none", theirs["c"].toDouble());
            const Vector logOdds =
                (data.points * numbersIn(theirs["w"])).array() + theirs["b"].toDouble();
            VERIFY_NEAR(largestDifference(fit(data, recipeOf(method), 0).model->scores(data.points),
                                          logOdds),
                        0, 1e-4);
        }
    }

    void everyClassifierKeepsTheContract_data() {
        QTest::addColumn<QString>("id");
        for (const Classifier& classifier : classifiers()) {
            QTest::newRow(classifier.id.c_str()) << classifier.id.c_str();
        }
    }

    void everyClassifierKeepsTheContract() {
        QFETCH(const QString, id);
        const Classifier& type = findClassifier(id.toStdString());
        QVERIFY(!type.card.formula.empty() && !type.card.citation.empty());
        const auto scoresOf = [&](const std::string& data, const std::string& method,
                                  const std::string& settings = "") {
            const PanelResult result = resample(data, method, {{"classifier", type.id + settings}});
            return result.model->scores(result.workspace->working.points);
        };
        for (const QFileInfo& file : QDir(fixture("cases").c_str()).entryInfoList({"*.csv"})) {
            const Vector scores = scoresOf(file.baseName().toStdString(), "smote");
            QVERIFY2(scores.allFinite() &&
                         scores == scoresOf(file.baseName().toStdString(), "smote"),
                     qPrintable(file.baseName()));
        }

        // The first 42 rows are the minority. One lies among the majority.
        const auto found = [](const auto& scores) { return (scores.array() > 0).count(); };
        const Vector apart = scoresOf("toy:paper", "none");
        QVERIFY(found(apart.head(42)) >= 40 &&
                found(apart.tail(201)) <= (type.traits.resamples ? 20 : 1));
        const Vector plain = scoresOf("toy:clouds", "none");
        QVERIFY(scoresOf("toy:clouds", "none:metric=lmnn") != plain);
        // A tree that is grown until its leaves are pure has no use for weights.
        const std::string shallow = findParameter(type.parameters, "depth") ? ":depth=2" : "";
        const Vector weighed = scoresOf("toy:clouds", "class-weight", shallow);
        const Vector unweighed = scoresOf("toy:clouds", "none", shallow);
        // An ensemble has balanced the classes already.
        QVERIFY(type.traits.resamples ? weighed != unweighed
                                      : found(weighed) > found(unweighed) + 10);

        const std::string method = type.traits.resamples ? "none" : "otos";
        for (const Parameter& parameter : type.parameters) {
            // It may be there for the guide. RUSBoost on the clouds is over after one round, and
            // SMOTEBoost on the moons drops no tree.
            const auto changes = [&](const std::string& value) {
                const auto changesOn = [&](const char* toy) {
                    return scoresOf(toy, method, ':' + parameter.key + '=' + value) !=
                           scoresOf(toy, method);
                };
                return changesOn("toy:clouds") || (type.traits.resamples && changesOn("toy:moons"));
            };
            QCOMPARE(parameter.choices.empty() ? changes(formatExact(parameter.slider.low)) ||
                                                     changes(formatExact(parameter.slider.high))
                                               : changes(parameter.choices.back().id) ||
                                                     changes(parameter.choices.front().id),
                     !isDecisionParameter(parameter));
        }

        const Dataset data = peersData();
        const auto seeded = [&](Seed seed) {
            return trainClassifier({type.id}, data, {}, {}, seed);
        };
        Vector alone;
        inParallel(1, [&](Index /*task*/) { alone = seeded(1)->scores(data.points); },
                   {.threads = 1});
        QVERIFY(seeded(1)->scores(data.points) == alone);
        QCOMPARE(seeded(2)->scores(data.points) != alone, type.traits.isRandom);
        QCOMPARE(seeded(1)->hyperplane() != nullptr, type.traits.isLinear);
    }

    void aModelWithOnlyScoresCanBeDrawnUnderAMetric() {
        const SharedModel model =
            throughMap(std::make_shared<Disc>(), Matrix{{2, 0, 0}, {0, 1, 0}, {0, 0, 1}});
        const auto scores = model->onPlane({RowVector{{0, 0, 0.4}}, Matrix::Identity(3, 2), {}});
        VERIFY_NEAR(scores->above(0, 0.15, 0), 0.5, 1e-15);
        VERIFY_NEAR(scores->above(0.2, 0, 0.3), 0.3, 1e-15);
        QVERIFY(std::isinf(scores->steepest()));
    }

    void noClassifierSetsTheGuide() {
        const auto points = [](const std::string& classifier) {
            return resample("toy:clouds", "otos", {{"classifier", classifier}}).resampling.points;
        };
        QVERIFY(points("logistic:c=0.01") == points("svm"));
        QVERIFY(points("svm:c=0.01,loss=hinge") == points("knn"));
    }

    void resamplingTrainsOnlyWhatAStepAsksFor() {
        const auto activities = [](const std::string& method) {
            std::set<std::string> seen;
            resample(peersData(), recipeOf(method), 0,
                     {.onActivity = [&](const char* what) { seen.insert(what); }});
            return joined({seen.begin(), seen.end()});
        };
        QCOMPARE(activities("smote+tomek:metric=iml"), "resampling");
        QCOMPARE(activities("otos-alpha"), "resampling");
        QCOMPARE(activities("otos"), "resampling, training on the real points");
        QCOMPARE(activities("smote:distance=learned,metric=iml"),
                 "learning the metric, resampling");
    }

    void aChainIsItsStepsRunInTurn() {
        const Dataset data = peersData();
        for (const Sampler& sampler : samplers()) {
            const Dataset cleanedFirst = outcome(outcome(data, "tomek"), quick(sampler));
            QVERIFY2(largestDifference(outcome(data, "tomek+" + quick(sampler)).points,
                                       cleanedFirst.points) == 0,
                     sampler.id.c_str());
            const Dataset cleanedAfter =
                outcome(outcome(data, quick(sampler)),
                        sampler.traits.effect == Effect::Adds ? "tomek:remove=both" : "tomek");
            const Dataset chained = outcome(data, quick(sampler) + "+tomek");
            QVERIFY2(largestDifference(chained.points, cleanedAfter.points) == 0,
                     sampler.id.c_str());
            QCOMPARE(chained.labels, cleanedAfter.labels);
        }
    }

    void everyPairOfStepsSpeaksOfTheRightRows() {
        for (const Sampler& first : samplers()) {
            for (const Sampler& second : samplers()) {
                Panel panel = panelOf(quick(first) + '+' + quick(second), {{"ratio", "0.6"}});
                const SharedWorkspace workspace =
                    prepare(toyData({"clouds", {{"minority", 12.0}, {"majority", 40.0}}}), 0);
                const PanelResult result = computePanel(workspace, panel, 0);
                const Resampling& all = result.resampling;
                const SyntheticRows rows(*workspace, all);
                const bool onlyAverages =
                    std::ranges::all_of(all.steps, [](const StepResult& step) {
                        return step.lineage.kinship == Kinship::Average;
                    });
                for (Index point = 0; point < all.made(); ++point) {
                    RowVector average = RowVector::Zero(2);
                    for (const Parent& parent : rows.realParentsOf(point)) {
                        average += parent.weight * workspace->working.points.row(parent.row);
                    }
                    QVERIFY(!onlyAverages ||
                            largestDifference(average, all.points.row(point)) <= 1e-9);
                    VERIFY_NEAR(largestDifference(rows.valuesOf(point), all.points.row(point)), 0,
                                1e-12);
                    QCOMPARE(workspace->working.labels[rows.sourceOf(point)], all.labels[point]);
                    const PointStory story = tellStory(result, {true, point});
                    QCOMPARE(story.facts[0].first == "Removed",
                             all.isRemoved(all.realRows + point));
                }
                QVERIFY(std::ranges::adjacent_find(all.removed, std::greater_equal()) ==
                        all.removed.end());
            }
        }
    }

    void aLaterStepNeverTakesAnotherStepsWork() {
        const Dataset data = peersData();
        Memo memo;
        for (const char* const method :
             {"smote", "tomek:remove=both+smote", "smote:ratio=0.5+smote", "otos",
              "tomek:remove=both+otos", "smote"}) {
            const Matrix shared = resample(data, recipeOf(method), 0, {.memo = &memo}).points;
            VERIFY_NEAR(largestDifference(shared, resample(data, recipeOf(method), 0).points), 0,
                        1e-6);
        }
        const Resampling twice = resample(data, recipeOf("smote:ratio=0.5+smote"), 0);
        QVERIFY(twice.steps[0].lineage.pairs()[0][1].weight !=
                twice.steps[1].lineage.pairs()[0][1].weight);
    }

    void cleaningSyntheticRowsIsNoShortfall() {
        const PanelResult result = resample("toy:clouds", "smote+tomek");
        const Index links = std::lround(result.resampling.steps[1].figures.at("links"));
        QVERIFY(links > 0 && result.resampling.isComplete());
        const std::array<Index, 2> link = result.resampling.steps[1].links.back();
        QCOMPARE(tellStory(result, pointAtRow(result, link[1])).linked, Indices{link[0]});
        QCOMPARE(tellStory(result, pointAtRow(result, link[0])).linked, Indices{link[1]});
        QCOMPARE(formatSettings(result.resampling.steps[1].parameters), "remove=both");
        QCOMPARE(result.summary(),
                 fmt::format("40 + 200 − {0} = {1} vs 240 − {0} = {1}", links, 240 - links));
    }

    void aStepThatWouldEmptyASideIsLeftOut() {
        const Dataset data{Matrix{{0.0}, {1.0}, {5.0}}, {1, 0, 0}};
        const Resampling result = resample(data, recipeOf("tomek:remove=both+ros"), 0);
        QVERIFY(result.removed.empty() && result.made() == 1 && !result.isComplete());
        VERIFY_SAYS(flat(result.notes),
                    "Tomek links: nothing was removed, since this step would leave no minority");
    }

    void weighingBeforeResamplingIsNoted() {
        VERIFY_SAYS(flat(resample("toy:clouds", "class-weight+smote").notes), "corrected twice");
        QCOMPARE(flat(resample("toy:clouds", "smote:ratio=0.5+class-weight+tomek").notes), "");
    }

    void aPreviewOfAChainKeepsTheBalance() {
        const Dataset data =
            prepare(toyData({"clouds", {{"minority", 200.0}, {"majority", 4000.0}}}), 0)->working;
        const auto flagged = [&](const char* method, double share) {
            const Fit model =
                fit(data, recipeOf(method, {{"classifier", "logistic"}}), 0, {.share = share});
            return static_cast<double>((model.model->scores(data.points).array() > 0).count());
        };
        for (const char* const method :
             {"smote+tomek", "smote:ratio=0.5+undersample", "ros:ratio=0.5+smote"}) {
            VERIFY_NEAR(flagged(method, 0.25) / flagged(method, 1), 1, 0.2);
        }
    }

    void aDatasetCarriesItsClassesAndKinds() {
        DataSpec spec =
            openBytes("n,x,t,y\n1,.5,a,p\n2,.7,b,q\n3,.1,a,r\n4,.2,b,r\n5,.3,a,r\n6,.4,a,r", "t")
                .scene.data;
        spec.reading = {.minority = {"p", "q"},
                        .columns = {{"n", {ColumnKind::Whole}}, {"t", {ColumnKind::Nominal}}}};
        spec.space = Space::Full;
        const Dataset data = prepare(spec, 0)->working;
        QCOMPARE(data.labels, Indices({0, 1, 2, 2, 2, 2}));
        std::vector<ColumnKind> kinds;
        std::ranges::transform(outcome(data, "smote+tomek").schema->fields,
                               std::back_inserter(kinds), &Field::kind);
        QVERIFY(kinds == std::vector({ColumnKind::Whole, ColumnKind::Number, ColumnKind::Nominal}));
        spec.space = Space::Plane;
        QVERIFY(!prepare(spec, 0)->working.schema);
    }

    void aLabelSaysWhichStepASettingBelongsTo() {
        QCOMPARE(describeRecipe(recipeOf("smote:ratio=0.5+undersample")),
                 "SMOTE (ratio = 0.5) + Undersample");
        QCOMPARE(describeRecipe(recipeOf("smote+undersample:ratio=0.5")),
                 "SMOTE + Undersample (ratio = 0.5)");
        QCOMPARE(findRecipeParameter(recipeOf("smote+adasyn"), "step2.k").describe(2.0),
                 "step 2's k = 2");
    }

    void optionsReachTheRightSteps() {
        const Recipe recipe = recipeOf(
            "tomek + smote+adasyn:k=2+otos:lambda=1e+5,classifier=logistic",
            {{"ratio", "0.5"}, {"set", "k=7,step4.ratio=2,classifier.c=3,classifier.id=knn"}});
        const Recipe expected{{{"tomek"},
                               {"smote", {{"k", 7.0}, {"ratio", 0.5}}},
                               {"adasyn", {{"k", 2.0}}},
                               {"otos", {{"lambda", 1e5}, {"ratio", 2.0}}}},
                              {"euclidean"},
                              {"logistic", {{"c", 3.0}}}};
        QVERIFY(recipe == expected);
        QCOMPARE(findRecipeParameter(recipe, "step2.k").key, "k");
        QCOMPARE(findRecipeParameter(recipe, "step3.k").slot.step, 2);
        QVERIFY(keysSetFor({{"method", "smote+adasyn:k=2"}}, 0, recipeOf("smote+adasyn")) ==
                std::set<std::string>{"step2.k"});
        VERIFY_SAYS(refusal([] { recipeOf("smote+tomek:k=3"); }),
                    "for that of smote, write smote:k=3");
        VERIFY_SAYS(refusal([] { recipeOf("smote:classifier=logistic,c=3"); }),
                    "write classifier.c=3");
        VERIFY_SAYS(refusal([] { recipeOf("smote,tomek"); }), "as in smote+tomek");
        VERIFY_SAYS(refusal([] { recipeOf("smote+logistic"); }), "smote:classifier=logistic");
        VERIFY_SAYS(refusal([] { recipeOf("smote:classifier=svm+tomek:classifier=knn"); }),
                    "names two");
        VERIFY_SAYS(refusal([] {
                        recipeOf("smote+tomek", {{"set", "step2.k=2"}});
                    }),
                    "no method has a step 2");
        VERIFY_SAYS(refusal([] { recipeOf("ros:classifier=logistic,classifier.loss=hinge"); }),
                    "the classifier logistic has no parameter 'loss'");
        VERIFY_SAYS(refusal([] { recipeOf("ros+ros+ros+ros+ros+ros+ros+ros+ros"); }), "limit of 8");
    }
};

const Suite<PipelineTest> suite("pipeline");

} // namespace ballast::test::pipeline_test

#include "pipeline_test.moc"
