// The One fold layer draws the very trial that is scored first.
#include "core/results/assessment.h"
#include "core/results/first_fold.h"
#include "tests/core/tables.h"
#include "tests/suite.h"

namespace ballast::test::first_fold_test {

namespace {

std::vector<FirstFold::Row> heldOutOf(const FirstFold& fold) {
    std::vector<FirstFold::Row> rows = fold.rows;
    std::erase_if(rows, [](const FirstFold::Row& row) { return !row.score; });
    return rows;
}

std::vector<double> scoresDrawn(const PanelResult& result) {
    std::vector<double> scores;
    for (const FirstFold::Row& row : heldOutOf(assess(result, 0).firstFold)) {
        scores.push_back(*row.score);
    }
    return scores;
}

std::vector<double> scoresCounted(const PanelResult& result) {
    return assess(result, 0).unseen->trials[0].predictions->scores;
}

/// With sites of five rows each.
std::string siteTable() {
    return gaussianTable(150, 1, 0, "site", [](Index row) { return fmt::format("s{}", row / 5); });
}

PanelResult withTestFile() {
    Scene scene = sceneIn(gaussianTable(100, 1, 0), "method=smote");
    scene.data.testTable = std::get<SharedTable>(sceneIn(gaussianTable(240, 1, 1)).data.source);
    return computePanel(prepare(scene.data, 0), scene.panels[0], 0);
}

} // namespace

class FirstFoldTest : public QObject {
    Q_OBJECT

private slots:
    void itIsTheFirstTrial_data() {
        QTest::addColumn<QString>("options");
        for (const char* const options :
             {"space=full", "space=plane", "space=plane plane=b,a", "space=plane drop=c",
              "space=full drop=c", "space=plane scale=none"}) {
            QTest::newRow(options) << options;
        }
    }

    void itIsTheFirstTrial() {
        QFETCH(const QString, options);
        const PanelResult result =
            resultIn(siteTable(), "method=smote groups=site " + options.toStdString());
        QCOMPARE(scoresDrawn(result), scoresCounted(result));
        if (result.workspace->showsSlice()) {
            return;
        }
        // The boundary as it is drawn leaves each point on the side that it is counted on.
        const FirstFold fold = assess(result, 0).firstFold;
        for (const FirstFold::Row& row : heldOutOf(fold)) {
            VERIFY_NEAR(fold.onPlane->above(0, row.place[0], row.place[1]), *row.score, 1e-9);
        }
    }

    void rescaledRowsKeepTheirPlaces() {
        for (const std::string options : {"space=full", "space=plane plane=b,a"}) {
            const PanelResult result = resultIn(gaussianTable(100, 1, 0), "method=none " + options);
            const Indices rows = assess(result, 0).unseen->trials[0].predictions->rows;
            const std::vector<FirstFold::Row> drawn = heldOutOf(assess(result, 0).firstFold);
            for (std::size_t i = 0; i < rows.size(); ++i) {
                VERIFY_NEAR(drawn[i].place[0], result.workspace->view.xy(rows[i], 0), 1e-9);
                VERIFY_NEAR(drawn[i].place[1], result.workspace->view.xy(rows[i], 1), 1e-9);
            }
        }
    }

    void aTestFileIsWhatIsHeldOut() {
        const PanelResult result = withTestFile();
        QCOMPARE(scoresDrawn(result).size(), 240U);
        QCOMPARE(scoresDrawn(result), scoresCounted(result));
    }

    void aTestFilesRowsHavePlacesOfTheirOwn() {
        QCOMPARE(assess(withTestFile(), 0).places.size(), 240U);
    }

    void aToyHoldsOutItsFreshSample() {
        const PanelResult result =
            computePanel(prepare(toyData({"moons"}), 0), panelOf("smote"), 0);
        QCOMPARE(scoresDrawn(result), scoresCounted(result));
    }

    void aLeakingPanelHasTheSameRandomModel() {
        Panel panel = panelOf("ros:classifier=forest");
        panel.leaks = true;
        const PanelResult result = computePanel(workspaceIn(gaussianTable(60, 1, 0)), panel, 0);
        QCOMPARE(scoresDrawn(result), scoresCounted(result));
    }
};

const Suite<FirstFoldTest> suite("first_fold");

} // namespace ballast::test::first_fold_test

#include "first_fold_test.moc"
