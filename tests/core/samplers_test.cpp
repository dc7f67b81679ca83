#include "core/pipeline/catalogue.h"
#include "core/report/resampled_csv.h"
#include "tests/core/panels.h"
#include "tests/suite.h"

#include <QDir>

#include <future>

namespace ballast::test::samplers_test {

namespace {

/// A method to put through the contract, and what it promises.
struct Variant {
    std::string method;
    SamplerTraits traits;
    bool takesAmount = true;
};

/// Every method in the catalogue at its defaults, then each choice that takes another path.
std::vector<Variant> allVariants() {
    std::vector<Variant> variants;
    for (const Sampler& sampler : samplers()) {
        variants.push_back({quick(sampler), sampler.traits,
                            findParameter(sampler.parameters, "ratio") != nullptr});
    }
    for (const std::string method :
         {"smote:placement=box", "borderline-smote:variant=2", "otos:prior=fitted",
          "undersample:keep=k-means", "nearmiss:variant=2", "enn:rule=mode,remove=both",
          "repeated-enn:stop=never,remove=both", "polynom-fit:topology=bus",
          "polynom-fit:topology=poly", "geometric-smote:selection=majority"}) {
        Variant& variant =
            variants.emplace_back(Variant{method, findSampler(split(method, ':')[0]).traits});
        variant.traits.staysInHull = method.starts_with("otos") || method.ends_with("bus");
        variant.traits.isRandom = variant.traits.isRandom && !method.ends_with("poly");
        variant.takesAmount =
            findParameter(findSampler(split(method, ':')[0]).parameters, "ratio") != nullptr;
    }
    return variants;
}

/// Everything that a method decides, as one column of numbers.
Matrix outcomeOf(const PanelResult& result) {
    const Resampling& all = result.resampling;
    std::vector<double> values(all.points.data(), all.points.data() + all.points.size());
    values.insert(values.end(), all.removed.begin(), all.removed.end());
    values.insert(values.end(), {all.weights.minority, all.weights.majority});
    if (const std::optional<TransportDetails>& transport = firstStep(result).transport) {
        values.push_back(transport->prior.sum());
    }
    return Eigen::Map<const Vector>(values.data(), std::ssize(values));
}

/// How far the points reach past the minority, over many directions.
double reachPastHull(const Matrix& points, const Matrix& minority) {
    const Matrix directions = randomPoints(minority.cols(), 64, 1);
    return ((points * directions).colwise().maxCoeff() -
            (minority * directions).colwise().maxCoeff())
        .maxCoeff();
}

void checkEffect(const PanelResult& result, const Variant& variant) {
    const Dataset& real = result.workspace->working;
    const Resampling& outcome = result.resampling;
    const Effect effect = variant.traits.effect;
    QVERIFY(effect == Effect::Removes || outcome.removed.empty());
    QVERIFY(effect == Effect::Weighs || outcome.weights == ClassWeights());
    QVERIFY(effect == Effect::Adds || outcome.keptMinority(real).rows() == 0);
    QVERIFY(std::ranges::adjacent_find(outcome.removed, std::greater_equal()) ==
            outcome.removed.end());
    QVERIFY(std::ranges::includes(real.allRows(), outcome.removed));

    Indices explained;
    for (const Removal& removal : firstStep(result).removals) {
        explained.insert(explained.end(), removal.rows.begin(), removal.rows.end());
    }
    std::ranges::sort(explained);
    QCOMPARE(explained, outcome.removed);

    const Dataset training = outcome.rowsOf(real, outcome.keptRows());
    QVERIFY(training.hasBothSides() && training.points.allFinite());
    if (!outcome.isComplete()) {
        QVERIFY(outcome.made() == 0 && !outcome.notes.empty());
        QVERIFY(variant.traits.mayMakeNothing || real.minorityCount() == 1 ||
                firstStep(result).refused);
    } else if (variant.takesAmount) {
        QCOMPARE(outcome.weights.minority * training.minorityCount(),
                 outcome.weights.majority * training.majorityCount());
    }
}

void checkParents(const PanelResult& result, const Variant& variant) {
    const Dataset& real = result.workspace->working;
    const Matrix& points = result.resampling.points;
    const double tolerance = 1e-9 * (1 + real.points.cwiseAbs().maxCoeff());
    for (Index i = 0; i < points.rows(); ++i) {
        const std::vector<Parent> parents = result.resampling.parentsOf(i);
        QCOMPARE(result.resampling.labels[i], real.labels[parents[0].row]);
        RowVector average = RowVector::Zero(points.cols());
        for (const Parent& parent : parents) {
            average += parent.weight * real.points.row(parent.row);
        }
        // In the box each feature has weights of its own, and a vote is no average.
        QVERIFY(variant.method.ends_with("box") || variant.traits.choosesCategories ||
                firstStep(result).lineage.kinship != Kinship::Average ||
                largestDifference(average, points.row(i)) <= tolerance);
    }
    if (points.rows() > 0 && variant.traits.staysInHull) {
        QVERIFY(reachPastHull(points, minorityOf(result)) <= tolerance);
    }
}

} // namespace

class SamplersTest : public QObject {
    Q_OBJECT

private slots:
    void keepsTheContract_data() {
        QTest::addColumn<QString>("data");
        QTest::addColumn<int>("number");
        QStringList inputs{"toy:paper",
                           "toy:paper:noise=0",
                           "toy:paper:minority=2,majority=3",
                           "toy:xor",
                           "toy:wine",
                           "toy:high-dimensional:features=150,minority=8,majority=30"};
        for (const QFileInfo& file : QDir(fixture("cases").c_str()).entryInfoList({"*.csv"})) {
            inputs << file.baseName();
        }
        QCOMPARE(inputs.size(), 25);
        for (const QString& data : inputs) {
            int number = 0;
            for (const Variant& variant : allVariants()) {
                QTest::addRow("%s %s", qPrintable(data), variant.method.c_str())
                    << data << number++;
            }
        }
    }

    void keepsTheContract() {
        QFETCH(const QString, data);
        QFETCH(const int, number);
        const Variant variant = allVariants()[number];
        // A chosen category is no average of its parents.
        const OptionValues numbersOnly{{"categories", "ignore"}};
        const PanelResult result = resample(data.toStdString(), variant.method, numbersOnly);
        checkEffect(result, variant);
        checkParents(result, variant);
        QVERIFY(result.model->scores(result.workspace->working.points).allFinite());
        QVERIFY(largestDifference(
                    outcomeOf(result),
                    outcomeOf(resample(data.toStdString(), variant.method, numbersOnly))) == 0);
        const QString csv = QString::fromStdString(csvOf(result));
        QVERIFY(!csv.contains(",nan", Qt::CaseInsensitive));
        QCOMPARE(csv.count('\n'), 1 + std::ssize(result.resampling.keptRows()));
    }

    void eachMethodHasItsEffectAndItsCard() {
        for (const Sampler& sampler : samplers()) {
            const bool acts = sampler.traits.effect != Effect::Nothing;
            QCOMPARE(resample("toy:clouds", quick(sampler)).resampling.changesAnything(), acts);
            QVERIFY(!sampler.card.idea.empty() && !sampler.card.weakness.empty());
            QCOMPARE(!sampler.card.formula.empty() && !sampler.card.citation.empty(), acts);
        }
    }

    void raisingTheAmountMovesNoPoint() {
        for (const Variant& variant : allVariants()) {
            if (variant.traits.effect != Effect::Adds || !variant.traits.drawsPointByPoint) {
                continue;
            }
            const auto startsAt = [&](const std::string& ratio) {
                const PanelResult result =
                    resample("toy:clouds", variant.method, {{"ratio", ratio}});
                const std::optional<TransportDetails>& transport = firstStep(result).transport;
                return transport ? transport->prior : result.resampling.points;
            };
            const Matrix few = startsAt("0.25");
            const Matrix many = startsAt("1.5");
            QVERIFY(few.rows() == 20 && many.rows() == 320);
            VERIFY_NEAR(largestDifference(few, many.topRows(20)), 0, 1e-14);
        }
    }

    void theSeedDecidesEvenAcrossThreads() {
        for (const Variant& variant : allVariants()) {
            const auto run = [&](const std::string& seed) {
                return resample("no-signal", variant.method, {{"seed", seed}});
            };
            const PanelResult alone = run("7");
            std::vector<std::future<PanelResult>> others(6);
            std::ranges::generate(others, [&] { return std::async(std::launch::async, run, "7"); });
            for (std::future<PanelResult>& other : others) {
                const PanelResult result = other.get();
                QVERIFY(largestDifference(outcomeOf(result), outcomeOf(alone)) == 0);
                QVERIFY(firstSvm(result)->w == firstSvm(alone)->w &&
                        result.model->hyperplane()->w == alone.model->hyperplane()->w);
            }
            QCOMPARE(largestDifference(outcomeOf(run("8")), outcomeOf(alone)) > 0,
                     variant.traits.isRandom);
        }
    }

    void everyParameterChangesTheResult() {
        for (const Sampler& sampler : samplers()) {
            // Without ties every value is a category of its own, and all votes are drawn.
            const std::string own = sampler.id == "smote-n" ? "integers" : "toy:clouds";
            for (const Parameter& parameter : sampler.parameters) {
                const std::string data = parameter.key == "stop" ? own + ":minority=235" : own;
                // What some parameters need before they can have an effect.
                const std::map<std::string, std::string> needs{{"iterations", ",iterations=1"},
                                                               {"guide.c", ",guide=rbf"},
                                                               {"prior-turn", ",prior-flatten=20"},
                                                               {"solver", ",lambda=1x"},

                                                               {"exponent", ",clusters=30"},
                                                               {"prowsyn", ",k=1"},
                                                               {"cgan", ",steps=30"}};
                std::string base =
                    "metric=iml" +
                    (parameter.onlyWhen.empty() ? "" : ',' + formatSettings(parameter.onlyWhen));
                for (const std::string& name : {parameter.key, sampler.id}) {
                    base += needs.contains(name) ? needs.at(name) : "";
                }
                const OptionValues kinds =
                    own == "integers" ? OptionValues{{"kind", "x1=nominal"}, {"kind", "x2=nominal"}}
                                      : OptionValues();
                const Matrix usual = outcomeOf(resample(data, sampler.id + ':' + base, kinds));
                const auto changes = [&](const std::string& value) {
                    return largestDifference(
                               usual, outcomeOf(resample(data,
                                                         fmt::format("{}:{},{}={}", sampler.id,
                                                                     base, parameter.key, value),
                                                         kinds))) > 1e-3;
                };
                // The middle is tried too, since half a turn is no turn.
                const Range ends = parameter.slider;
                QVERIFY2(parameter.choices.empty()
                             ? changes(formatExact(ends.low)) || changes(formatExact(ends.high)) ||
                                   changes(formatExact((ends.low + ends.high) / 2))
                             : changes(parameter.choices.back().id),
                         (sampler.id + " " + parameter.key).c_str());
            }
        }
    }

    void unitsDoNotMatter() {
        const PanelResult unit = resample("toy:clouds", "none");
        for (const std::string method :
             {"ros", "smote", "borderline-smote", "adasyn", "otos-alpha", "svm-smote",
              "safe-level-smote", "prowsyn", "smoothed-bootstrap", "geometric-smote",
              "gaussian-smote", "polynom-fit", "racog", "cgan:steps=30"}) {
            for (const double scale : {0x1p-27, 0x1p27}) {
                auto scaled = std::make_shared<Workspace>(*unit.workspace);
                scaled->working.points *= scale;
                const Matrix points =
                    computePanel(scaled, panelOf(method), 0).resampling.points / scale;
                VERIFY_NEAR(
                    largestDifference(points, resample("toy:clouds", method).resampling.points), 0,
                    1e-7);
            }
        }
    }

    void ratioCountsAsImbalancedLearnDoes() {
        QCOMPARE(resample("toy:paper", "smote:ratio=0.5").resampling.made(), 58);
        QCOMPARE(
            resample("toy:paper:minority=9,majority=100", "smote:ratio=0.29").resampling.made(),
            20);
        const PanelResult enough = resample("toy:paper", "smote:ratio=0.1");
        QVERIFY(enough.resampling.made() == 0 && enough.resampling.isComplete());
        VERIFY_SAYS(flat(enough.allNotes()), "nothing to add");
    }

    void aPlanTooLargeIsRefused() {
        const SharedWorkspace large =
            prepare(toyData({"clouds", {{"minority", 50000.0}, {"majority", 150000.0}}}), 0);
        VERIFY_SAYS(refusal([&] { computePanel(large, panelOf("otos-alpha"), 0); }),
                    "the transport plan would take 80.0 GB");
    }
};

const Suite<SamplersTest> suite("samplers");

} // namespace ballast::test::samplers_test

#include "samplers_test.moc"
