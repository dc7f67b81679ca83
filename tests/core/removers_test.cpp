// The removers, against imbalanced-learn.
#include "core/results/point_story.h"
#include "tests/core/panels.h"
#include "tests/core/reference.h"
#include "tests/suite.h"

namespace ballast::test::removers_test {

namespace {

Dataset peersSet(const QString& name) {
    Dataset data = datasetIn(reference("samplers")["sets"][name]);
    if (name == "three") {
        data.minorityClasses = {false, true, true};
        data.apart = {{0, "a"}, {1, "b"}, {2, "c"}};
    }
    return data;
}

std::string factOf(const PointStory& story, const std::string& name) {
    const auto found =
        std::ranges::find(story.facts, name, &std::pair<std::string, std::string>::first);
    return found == story.facts.end() ? "" : found->second;
}

} // namespace

class RemoversTest : public QObject {
    Q_OBJECT

private slots:
    void removesTheRowsThatImbalancedLearnDoes_data() {
        QTest::addColumn<QString>("set");
        QTest::addColumn<QString>("method");
        for (const QString set : {"two", "close", "three"}) {
            for (const QString& method :
                 reference("samplers")["sets"][set]["removed"].toObject().keys()) {
                QTest::addRow("%s %s", qPrintable(set), qPrintable(method)) << set << method;
            }
        }
    }

    void removesTheRowsThatImbalancedLearnDoes() {
        QFETCH(const QString, set);
        QFETCH(const QString, method);
        static const QJsonValue sets = reference("samplers")["sets"];
        const Dataset data = peersSet(set);
        const Resampling result = resample(data, recipeOf(method.toStdString()), 0);
        const Indices theirs = indicesIn(sets[set]["removed"][method]);
        // imbalanced-learn will remove a whole class.
        const bool empties = std::ranges::any_of(data.labels, [&](Index label) {
            return std::ranges::count(picked(data.labels, theirs), label) == data.countOf(label);
        });
        QCOMPARE(result.steps[0].refused, empties);
        QCOMPARE(result.removed, empties ? Indices() : theirs);
    }

    void fromTheSameStartCondensingDoesToo() {
        const QJsonValue peer = reference("samplers");
        for (const QString method : {"cnn", "one-sided-selection"}) {
            for (Seed seed = 0; seed < 20; ++seed) {
                const Resampling result =
                    resample(peersSet("close"), recipeOf(method.toStdString()), seed);
                const Index start = result.steps[0].quantities[0].rows.at(0);
                QCOMPARE(result.removed, indicesIn(peer[method][start]));
            }
        }
    }

    void instanceHardnessRemovesMuchTheSameRows() {
        const Indices theirs = indicesIn(reference("samplers")["instance-hardness"]);
        const Indices ours =
            resample(peersSet("two"), recipeOf("instance-hardness:ratio=0.3"), 0).removed;
        Indices shared;
        std::ranges::set_intersection(ours, theirs, std::back_inserter(shared));
        // By chance they would share a third.
        QCOMPARE(ours.size(), 50U);
        QVERIFY(shared.size() >= 4 * theirs.size() / 5);
    }

    void afterAnOversamplerBothClassesAreCleaned() {
        const Dataset data = peersSet("two");
        for (const std::string cleaner :
             {"enn", "repeated-enn", "all-knn", "neighbourhood-cleaning"}) {
            const Resampling result = resample(data, recipeOf("smote+" + cleaner), 0);
            QCOMPARE(result.removed,
                     resample(data, recipeOf("smote+" + cleaner + ":remove=both"), 0).removed);
            QVERIFY(result.removed !=
                    resample(data, recipeOf("smote+" + cleaner + ":remove=majority"), 0).removed);
        }
    }

    void aStepThatWouldEmptyAClassIsLeftOut() {
        Dataset data = peersSet("three");
        data.points.bottomRows(25) = data.points.topRows(25).array() + 1e-3;
        const Resampling result = resample(data, recipeOf("enn:remove=both"), 0);
        QVERIFY(result.removed.empty() && !result.isComplete());
        VERIFY_SAYS(flat(result.notes), "would leave no point of class 'c'");
    }

    void aShortListIsAShortfall() {
        const Resampling result =
            resample(peersSet("two"), recipeOf("nearmiss:variant=3,shortlist=1"), 0);
        QVERIFY(!result.isComplete());
        VERIFY_SAYS(flat(result.notes), fmt::format("only {} points are kept, and not 30",
                                                    150 - result.removed.size()));
    }

    void aRemovedPointTellsWhy() {
        const PanelResult result = resample("toy:clouds", "smote+enn");
        for (const Index row : result.resampling.removed) {
            const PointStory story = tellStory(result, pointAtRow(result, row));
            VERIFY_SAYS(factOf(story, "Removed"),
                        fmt::format("by ENN, since {} of its 3 nearest", story.linked.size()));
            for (const Index voter : story.linked) {
                QVERIFY(result.isMinority(voter) != result.isMinority(row));
                VERIFY_SAYS(factOf(story, "Voted out by"), nameOfRow(*result.workspace, voter));
            }
        }
        QVERIFY(result.resampling.removed.back() >= result.resampling.realRows);
    }

    void editingManyEqualRowsGivesWhatEditingAfreshDoes() {
        // Enough rows for the tree, and on a coarse grid, so that most have twins.
        Dataset data{(2 * randomPoints(1500, 2, 3)).array().round()};
        for (Index row = 0; row < 1500; ++row) {
            data.labels.push_back(row % 9 == 0 ? 1 : 0);
        }
        const Resampling repeated = resample(data, recipeOf("repeated-enn:stop=never"), 0);
        QVERIFY(repeated.steps[0].figures.at("rounds") > 2);
        for (Index before = 0; before != data.points.rows();) {
            before = data.points.rows();
            data = data.subset(resample(data, recipeOf("enn"), 0).keptRows());
        }
        QCOMPARE(std::ssize(repeated.keptRows()), data.points.rows());
    }
};

const Suite<RemoversTest> suite("removers");

} // namespace ballast::test::removers_test

#include "removers_test.moc"
