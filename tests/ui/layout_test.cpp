#include "tests/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/figure/paint/paint_marks.h"
#include "ui/look/theme.h"
#include "ui/plot/plot_view.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QTableWidget>

namespace ballast::test::layout_test {

namespace {

QRectF frameOf(WindowDriver& user) {
    return user.plot().figureLayout().panels[0].frame.rect();
}

/// As WCAG defines it. Graphics should have at least 3.
double contrast(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

QImage painted(const std::vector<Mark>& marks, const Frame& frame) {
    QImage image(frame.rect().bottomRight().toPoint().x(), frame.rect().bottomRight().toPoint().y(),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    paintMarks(painter, marks, frame, screenStyle());
    return image;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::failOnQtWarnings(); }

    void aChartStandsBesideThePlotAndEitherCanFillTheWindow() {
        WindowDriver user;
        const double height = frameOf(user).height();
        user.press(Qt::Key_F8);
        user.showTab("Plan");
        QVERIFY(frameOf(user).height() > 0.9 * height && frameOf(user).width() > 450);
        QVERIFY(!user.has("Data") && user.has("lambda"));
        user.click("data");
        QVERIFY(user.has("toy-moons"));

        user.click("Fill the window with this chart");
        QVERIFY(!user.plot().isVisible() &&
                user.find<QWidget>("charts-pane").width() == user.window().width());
        user.press(Qt::Key_Escape);
        user.press(Qt::Key_2, Qt::ControlModifier);
        user.state().document.setActivePanel(2);
        user.press(Qt::Key_F);
        QCOMPARE(user.plot().width(), user.window().width());
        QCOMPARE(user.plot().figure().panels.size(), 1U);
        QCOMPARE(user.plot().figure().panels[0].title, "OTOS-β");
        user.stroke({user.points("Minority")[0]});
        QCOMPARE(user.state().inspection.focus()->panel, 2);
        user.press(Qt::Key_F);
        QVERIFY(user.plot().figure().panels.size() == 4 && user.has("charts-pane"));
    }

    void notesStayOffTheData() {
        WindowDriver user;
        user.click("toy-rings");
        user.click("layer-legend");
        QVERIFY(!user.notes().empty());
        VERIFY_SAYS(user.find<QLabel>("badge").toolTip().toStdString(),
                    user.plot().figure().panels[0].notes[0].text.substr(1, 20));
        const QRect inside = frameOf(user).toRect().adjusted(3, 3, -3, -3);
        const QImage bare = painted(user.plot().figure().panels[0].marks, user.plot().frameOf(0));
        const QImage shown = user.plot().grab().toImage().convertToFormat(QImage::Format_RGB32);
        int changed = 0;
        for (int y = inside.top(); y <= inside.bottom(); ++y) {
            for (int x = inside.left(); x <= inside.right(); ++x) {
                changed += std::abs(qGray(bare.pixel(x, y)) - qGray(shown.pixel(x, y))) > 8 ? 1 : 0;
            }
        }
        QCOMPARE(changed, 0);
    }

    void aCountHidesNoPoint() {
        WindowDriver user;
        user.press(Qt::Key_2, Qt::ControlModifier);
        const Frame& frame = user.plot().frameOf(2);
        std::vector<Mark> marks = user.plot().figure().panels[2].marks;
        const QImage counted = painted(marks, frame);
        std::erase_if(marks, [](const Mark& mark) { return mark.role == Role::StackCounts; });
        const QImage bare = painted(marks, frame);
        QVERIFY(counted != bare);
        for (const QPointF point : user.points("Minority")) {
            const QRect around(frame.toDevice(point).toPoint() - QPoint(1, 1), QSize(3, 3));
            QCOMPARE(counted.copy(around), bare.copy(around));
        }
    }

    void automaticValuesStandBesideTheChosenOnes() {
        WindowDriver user;
        user.type("epsilon", "2x");
        QCOMPARE(user.plot().figure().panels[0].subtitle, "ε = 2x");
        QCOMPARE(user.plot().figure().panels[0].fullSubtitle, "λ = 1x (auto, 19800), ε = 2x (806)");
        QCOMPARE(user.find<QLineEdit>("epsilon").toolTip(), "Here 806 in the paper's units");
    }

    void presentingGivesThePlotMostOfTheScreen() {
        WindowDriver user;
        const auto textHeight = [&] { return user.plot().figureLayout().legend[0].text.height(); };
        const double usual = textHeight();
        user.press(Qt::Key_F11);
        QVERIFY(user.window().isFullScreen() && !user.has("Data") && user.has("lambda"));
        VERIFY_NEAR(textHeight() / usual, appearance().scale(), 1e-9);
        QVERIFY(appearance().scale() >= 1.2 && 2 * user.plot().width() > user.window().width());
        QVERIFY(user.has("Stop presenting") && !user.has("Explore"));
        const double presented = textHeight();
        user.press(Qt::Key_Period, Qt::ControlModifier);
        QVERIFY(textHeight() > 1.1 * presented);
        user.press(Qt::Key_Escape);
        QVERIFY(!user.window().isFullScreen() && user.has("Explore") && textHeight() == usual);
        VERIFY_NEAR(
            (Appearance{.presentingOn = 1080}.scale() / Appearance{.presentingOn = 768}.scale()),
            1080.0 / 768, 1e-9);
    }

    void noHeadingIsCut() {
        WindowDriver user;
        user.press(Qt::Key_M, Qt::ControlModifier);
        user.press(Qt::Key_Period, Qt::ControlModifier);
        user.press(Qt::Key_F8);
        user.showTab("Scores");
        user.choose("scores-view", "Quick scores");
        const auto& table = user.find<QTableWidget>("Quick scores");
        QVERIFY(table.columnCount() >= 9);
        for (int column = 0; column < table.columnCount(); ++column) {
            QVERIFY(
                table.columnWidth(column) >=
                table.fontMetrics().size(0, table.horizontalHeaderItem(column)->text()).width());
        }
        QVERIFY(table.verticalHeader()->width() >
                table.fontMetrics().horizontalAdvance("Energy distance"));
    }

    void faintThingsCanBeSeenInBothThemes() {
        WindowDriver user;
        user.state().document.editPanel(
            [](Panel& panel) { panel = {{.steps = {{"undersample"}}}}; });
        for (const bool dark : {true, false}) {
            user.press(Qt::Key_D, Qt::ControlModifier);
            const Style style = screenStyle();
            QCOMPARE(user.plot().grab().toImage().pixelColor(1, 1).lightness() < 50, dark);
            QVERIFY(contrast(style.colour(user.mark("Before")->look), style.background()) >= 3);
            QVERIFY(user.mark("Removed")->look.hollow);
            QCOMPARE(style.colour(user.mark("Removed")->look), style.colour(Ink::Majority));
            auto& box = user.find<QCheckBox>("layer-unseen");
            const QImage image = box.grab().toImage();
            double strongest = 0;
            for (int x = 0; x < 8; ++x) {
                strongest = std::max(strongest, contrast(image.pixelColor(x, image.height() / 2),
                                                         style.background()));
            }
            QVERIFY(!box.isChecked() && strongest >= 3);
            box.window()->close();
        }
    }
};

const Suite<LayoutTest> suite("layout");

} // namespace ballast::test::layout_test

#include "layout_test.moc"
