// The classifiers that resample as they train, against scikit-learn and imbalanced-learn.
#include "core/results/solver_trace.h"
#include "tests/core/panels.h"
#include "tests/core/reference.h"
#include "tests/suite.h"

#include <set>

namespace ballast::test::ensembles_test {

namespace {

Recipe ensemble(const std::string& classifier) {
    return recipeOf("none", {{"classifier", classifier}});
}

std::vector<Round> roundsOf(const Dataset& data, const Recipe& recipe) {
    std::vector<Round> rounds;
    fit(data, recipe, 0, {.observer = [&](const Iterate& now) { rounds.push_back(*now.round); }});
    return rounds;
}

} // namespace

class EnsemblesTest : public QObject {
    Q_OBJECT

private slots:
    void onBalancedDataTheBoostsAreAdaBoost() {
        const QJsonValue peer = reference("samplers")["ada_boost"];
        const Dataset data = datasetIn(peer);
        for (const std::string id : {"rusboost", "smoteboost", "easy-ensemble"}) {
            for (const char* const rate : {"1", "0.3"}) {
                const Vector votes =
                    fit(data, ensemble(id + ":rate=" + rate), 0).scores(data.points);
                VERIFY_NEAR(largestDifference(votes, numbersIn(peer["votes"][rate])), 0, 1e-9);
            }
        }
    }

    void theyScoreAsImbalancedLearnsDo() {

        const QJsonValue peer = reference("samplers")["ensembles"];
        const Dataset training = datasetIn(peer["training"]);
        const Dataset test = datasetIn(peer["test"]);
        for (const QString& id : peer["scores"].toObject().keys()) {
            const Seed seeds = peer["scores"][id]["seeds"].toInt();
            double auc = 0;
            double balanced = 0;
            for (Seed seed = 0; seed < seeds; ++seed) {
                const Vector scores =
                    fit(training, ensemble(id.toStdString()), seed).scores(test.points);
                std::vector<double> majority(scores.data(), scores.data() + 300);
                std::ranges::sort(majority);
                for (const double own : scores.tail(300)) {
                    const auto tied = std::equal_range(majority.begin(), majority.end(), own);
                    auc += static_cast<double>((tied.first - majority.begin()) +
                                               (tied.second - majority.begin())) /
                           (2.0 * 300 * 300 * seeds);
                }
                balanced += static_cast<double>((scores.tail(300).array() > 0).count() +
                                                (scores.head(300).array() <= 0).count()) /
                            (600.0 * seeds);
            }
            VERIFY_NEAR(auc, peer["scores"][id]["auc"].toDouble(), 0.015);
            VERIFY_NEAR(balanced, peer["scores"][id]["balanced"].toDouble(), 0.015);
        }
    }

    void eachTreeSeesBalancedClasses() {
        const Dataset data = datasetIn(reference("samplers")["sets"]["two"]);
        for (const std::string id :
             {"rusboost", "smoteboost", "easy-ensemble", "balanced-bagging", "balanced-forest"}) {
            std::set<Indices> samples;
            for (const Round& round :
                 roundsOf(data, ensemble(id.ends_with("boost") ? id + ":rate=0.1" : id))) {
                auto lead = static_cast<double>(round.made.rows());
                for (std::size_t i = 0; i < round.rows.size(); ++i) {
                    lead += (data.isMinority(round.rows[i]) ? 1 : -1) *
                            (id.starts_with("balanced") ? round.weights[i] : 1);
                }
                // SMOTEBoost only doubles the minority.
                QCOMPARE(lead, id == "smoteboost" ? 60 - 150 : 0);
                samples.insert(round.rows);
            }
            QVERIFY2(samples.size() > 1, id.c_str());
        }
    }

    void boostingSaysWhyItStoppedEarly() {
        VERIFY_SAYS(flat(fit({Vector::LinSpaced(4, 0, 3), {0, 0, 1, 1}}, ensemble("rusboost"), 0)
                             .allNotes()),
                    "after 1 tree, since the last is right on every point");
        const Dataset data = prepare(toyData({"clouds"}), 0)->working;
        QVERIFY(roundsOf(data, ensemble("rusboost:chance=skip")).size() >
                roundsOf(data, ensemble("rusboost")).size());
        VERIFY_SAYS(flat(fit({Vector::Zero(4), {0, 0, 1, 1}}, ensemble("rusboost"), 0).allNotes()),
                    "no better than chance");
    }

    void theReplayEndsAtTheModelAndSpeaksOfTheChainsRows() {
        for (const char* const method : {"none", "smote:ratio=0.5+enn", "enn:metric=iml"}) {
            const PanelResult result =
                resample("toy:clouds", method, {{"classifier", "balanced-bagging"}});
            const SolverFrame last = traceSolver(result, 0).back();
            QVERIFY(last.round && last.iteration == 10 &&
                    std::ssize(last.points) == result.resampling.made());
            QVERIFY(std::ranges::none_of(
                last.round->rows, [&](Index row) { return result.resampling.isRemoved(row); }));
            for (const double x : {-0.3, 0.1, 0.4, 0.8}) {
                VERIFY_NEAR(last.round->soFar->above(0, x, 2), result.scoreInPlane(x, 2), 1e-12);
            }
        }
    }
};

const Suite<EnsemblesTest> suite("ensembles");

} // namespace ballast::test::ensembles_test

#include "ensembles_test.moc"
