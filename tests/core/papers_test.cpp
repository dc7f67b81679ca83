// Our scores against the published ones, on the papers' own data.
#include "core/options/studies.h"
#include "tests/core/public_data.h"
#include "tests/suite.h"
#include "tests/support.h"

#include <QFileInfo>

namespace ballast::test::papers_test {

namespace {

EvaluationResults findingsOf(const std::string& paper, const std::set<std::string>& rows,
                             const std::string& settings = {}) {
    Study study = findById(studies(), paper, "paper");
    std::erase_if(study.rows, [&](const Study::Row& row) { return !rows.contains(row.label); });
    study.protocol.erase("tune");
    for (Study::Row& row : study.rows) {
        row.method += settings;
    }
    Evaluation evaluation(experimentsOf(study, publicData(), 0), study.protocol);
    evaluation.run();
    return evaluation.results();
}

} // namespace

class PapersTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!QFileInfo::exists(QString::fromStdString(publicData() + "/libsvm"))) {
            QSKIP("the papers' data sets are not here");
        }
    }

    void theBaselinesMatchTable4() {
        Index compared = 0;
        for (const Outcome& outcome : findingsOf("otos", {"SVM", "ROS", "SMOTE"}).outcomes) {
            for (const Score score : {Score::F1, Score::GMean}) {
                // The paper leaves out the SVM on svmguide4.
                if (outcome.published.contains(score)) {
                    VERIFY_NEAR(outcome[score].mean, outcome.published.at(score).mean,
                                outcome.data.starts_with("svmguide") ? 0.035 : 0.02);
                    ++compared;
                }
            }
        }
        QCOMPARE(compared, 34);
    }

    void theLossAloneGivesTheGainOnTheSvmguideSets() {
        const EvaluationResults otos =
            findingsOf("otos", {"OTOS-β", "OTOS-β, squared hinge"}, ",epsilon=0.1");
        const EvaluationResults smote = findingsOf("otos", {"SMOTE", "SMOTE, squared hinge"});
        for (const char* const data : {"diabetes", "german", "svmguide2", "svmguide4"}) {
            const Outcome& own = *otos.find(data, "OTOS-β, squared hinge");
            VERIFY_NEAR(own[Score::GMean].mean, own.published.at(Score::GMean).mean, 0.015);
            VERIFY_NEAR((*smote.find(data, "SMOTE, squared hinge"))[Score::GMean].mean,
                        own[Score::GMean].mean, 0.02);
        }
        QVERIFY((*otos.find("svmguide4", "OTOS-β"))[Score::GMean].mean < 0.72);
        QVERIFY((*smote.find("svmguide4", "SMOTE"))[Score::GMean].mean < 0.72);
    }

    void theDefaultsAreNoMoreThanThreePointsBelowTable1() {
        std::map<std::string, double> lead;
        for (const Outcome& outcome :
             findingsOf("metric", {"Euclidean", "oEuclidean", "IML", "oIML", "MLS"}).outcomes) {
            lead[outcome.label] +=
                (outcome[Score::F1].mean - outcome.published.at(Score::F1).mean) / 6;
        }
        QCOMPARE(lead.size(), 5);
        for (const auto& entry : lead) {
            QVERIFY2(entry.second > -0.03, entry.first.c_str());
        }
    }
};

const Suite<PapersTest> suite("papers");

} // namespace ballast::test::papers_test

#include "papers_test.moc"
