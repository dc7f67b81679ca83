// The gallery of methods, and building a chain.
#include "core/pipeline/catalogue.h"
#include "core/pipeline/families.h"
#include "core/results/panel_result.h"
#include "core/scene/files/scene_file.h"
#include "tests/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/figure/model/qt_text.h"
#include "ui/plot/plot_view.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>

namespace ballast::test::picker_test {

namespace {

std::string entriesOf(const QListWidget& list) {
    QStringList texts;
    for (int row = 0; row < list.count(); ++row) {
        texts << list.item(row)->text();
    }
    return texts.join(", ").toStdString();
}

void clickEntry(WindowDriver& user, const QString& name, const QString& entry) {
    auto& list = user.find<QListWidget>(name);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualItemRect(list.findItems(entry, Qt::MatchEndsWith).at(0)).center());
    user.settle();
}

std::string methodOf(WindowDriver& user) {
    return user.state().live.result(0)->recipe.method();
}

} // namespace

class PickerTest : public QObject {
    Q_OBJECT

private slots:
    void init() { failOnQtWarnings(); }

    void everyMethodIsInAFamilyThatFitsAScene() {
        std::set<std::string> offered;
        for (const MethodFamily& family : methodFamilies()) {
            QVERIFY(std::ssize(family.presets) <= mostPanels);
            std::ranges::transform(family.presets, std::inserter(offered, offered.end()),
                                   &MethodPreset::id);
        }
        QVERIFY(std::ranges::all_of(samplers(),
                                    [&](const Sampler& one) { return offered.contains(one.id); }));
    }

    void searchKnowsOtherNames() {
        const MethodPreset& rule = methodFamilies()[3].presets.back();
        QVERIFY(rule.matches("NeighborhoodCleaningRule") && rule.matches("ncr crowd") &&
                !rule.matches("ncr tomek"));
    }

    void theGalleryDrawsEachMethodOnTheOpenData() {
        WindowDriver user;
        user.click("toy-clouds");
        user.click("method");
        auto& presets = user.find<QListWidget>("presets");
        QCOMPARE(presets.count(), 9);
        clickEntry(user, "families", "Undersampling");
        QCOMPARE(entriesOf(presets),
                 "Undersample, NearMiss, Condensed NN, One-sided selection, Instance hardness");
        const auto picture = [&](int row) {
            return presets.item(row)->icon().pixmap(140, 100).toImage();
        };
        const auto allDiffer = [&] {
            return picture(4) != picture(3) && picture(3) != picture(2) && !picture(4).allGray();
        };
        QTRY_VERIFY_WITH_TIMEOUT(allDiffer(), 120'000);
        clickEntry(user, "presets", "NearMiss");
        QVERIFY(!user.has("gallery") && methodOf(user) == "nearmiss" &&
                user.mark("Distance measured"));
        user.click("layer-reasons");
        QVERIFY(!user.mark("Distance measured"));
    }

    void searchPutsNamesFirst() {
        WindowDriver user;
        user.click("method");
        auto& search = user.find<QLineEdit>("search");
        QTest::keyClicks(&search, "TOMEK");
        QCOMPARE(entriesOf(user.find<QListWidget>("presets")),
                 "Tomek links, SMOTE + Tomek links, One-sided selection");
        QTest::keyClicks(&search, "x");
        QTest::keyClick(&search, Qt::Key_Return);
        QCOMPARE(user.find<QLabel>("about-method").text(), "No method matches.");
        QVERIFY(user.scene() == Scene());
    }

    void everyFamilyCanBeComparedAndSaved() {
        WindowDriver user;
        for (const MethodFamily& family : methodFamilies()) {
            user.click("method");
            clickEntry(user, "families", qt(family.name));
            user.click("compare-family");
            const Scene compared = user.scene();
            QVERIFY(compared.panels.size() > 2 &&
                    user.plot().figure().panels[0].title.startsWith("No resampling"));
            QCOMPARE(user.plot().figure().panels[2].title,
                     qt(family.presets[family.presets[0].id == "none" ? 2 : 1].name));
            QVERIFY(readScene(writeScene(compared)).panels == compared.panels);
        }
    }

    void aChainIsBuiltReorderedAndWalkedThrough() {
        WindowDriver user;
        user.click("toy-clouds");
        user.type("lambda", "500");
        user.click("then-clean");
        QVERIFY(methodOf(user) == "otos+enn" && user.has("lambda") && user.mark("Vote against"));
        const Points made = user.points("Prior");
        user.addStep("Tomek links");
        user.click("Run this step earlier");
        QCOMPARE(entriesOf(user.find<QListWidget>("steps")), "1  OTOS, 2  Tomek links, 3  ENN");
        const Panel whole = user.scene().panels[0];

        user.click("Show the picture one step back");
        user.click("Show the picture one step back");
        QVERIFY(methodOf(user) == "otos+none+none" && user.points("Prior") == made &&
                !user.mark("Cleaned"));
        QCOMPARE(user.plot().figure().panels[0].title, "OTOS");
        user.click("Show the picture one step back");
        QVERIFY(!user.mark("Synthetic") &&
                readScene(writeScene(user.scene())).panels == user.scene().panels);
        for (int step = 0; step < 3; ++step) {
            user.click("Show the picture one step on");
        }
        QVERIFY(user.scene().panels[0] == whole);

        user.tick("steps", "2");
        QCOMPARE(methodOf(user), "otos+none+enn");
        QVERIFY(user.find<QListWidget>("steps").model()->moveRow({}, 0, {}, 3));
        user.settle();
        QCOMPARE(methodOf(user), "none+enn+otos");
        QCOMPARE(user.scene().panels[0].stepAt(0).id, "tomek");
        user.click("Remove this step");
        QCOMPARE(entriesOf(user.find<QListWidget>("steps")), "1  Tomek links, 2  ENN");
    }

    void aSettingIsNotCarriedToAMethodWhereItMeansSomethingElse() {
        WindowDriver user;
        user.chooseMethod("smote");
        user.type("k", "9");
        user.chooseMethod("ENN");
        QVERIFY(user.scene().panels[0].recipe.steps[0].settings.empty());
        user.chooseMethod("smote");
        QCOMPARE(formatComponent(user.scene().panels[0].recipe.steps[0]), "smote:k=9");
    }

    void theSolverTabReplaysAnEnsemble() {
        WindowDriver user;
        user.click("toy-clouds");
        user.showTab("Classifier");
        user.choose("classifier", "k-NN");
        user.chooseMethod("SMOTEBoost");
        QCOMPARE(user.plot().figure().panels[0].title, "SMOTEBoost");
        user.press(Qt::Key_F8);
        user.showTab("Solver");
        user.find<QSlider>("Iteration").setValue(2);
        user.settle();
        QCOMPARE(user.plot().figure().panels[0].subtitle, "round 3");
        QCOMPARE(user.plot().figure().panels[0].scores, QStringList{"No scores"});
        QVERIFY(user.points("Made for this round").size() == 40 && user.mark("Boundary so far") &&
                user.mark("Weight in this round"));
        user.chooseMethod("smote");
        QCOMPARE(user.plot().figure().panels[0].title, "SMOTE");
        QCOMPARE(user.scene().panels[0].recipe.classifier.id, "knn");
    }
};

const Suite<PickerTest> suite("picker");

} // namespace ballast::test::picker_test

#include "picker_test.moc"
