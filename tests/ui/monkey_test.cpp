// Seeded random events on the real window. BALLAST_MONKEY_EVENTS and BALLAST_MONKEY_SEED change the
// run.
#include "core/io/files.h"
#include "core/results/assessment.h"
#include "core/results/panel_result.h"
#include "core/scene/lessons/course.h"
#include "tests/suite.h"
#include "tests/ui/window_driver.h"
#include "ui/controls/chart_view.h"
#include "ui/figure/compose/build_figure.h"
#include "ui/plot/figure_cache.h"
#include "ui/plot/plot_view.h"
#include "ui/window/arrangement.h"
#include "ui/window/scene_files.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QSlider>
#include <QTabBar>
#include <QWheelEvent>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace ballast::test::monkey_test {

namespace {

class Monkey {
public:
    Monkey(WindowDriver& user, Seed seed) : user_(user), random_(seed, "monkey") {}

    Index events() const { return events_; }

    /// One gesture. It waits for no result, so most land in the middle of a job.
    void act() {
        constexpr std::array gestures{
            &Monkey::drag,    &Monkey::drag,         &Monkey::stroke,       &Monkey::stroke,
            &Monkey::click,   &Monkey::click,        &Monkey::click,        &Monkey::choose,
            &Monkey::choose,  &Monkey::type,         &Monkey::press,        &Monkey::press,
            &Monkey::showTab, &Monkey::pickFromMenu, &Monkey::hoverAndZoom, &Monkey::stopOrResume};
        if (QApplication::activeModalWidget() && random_.below(3) == 0) {
            random_.below(5) == 0 ? replaceScene() : answerDialog();
        } else if (random_.below(120) == 0) {
            random_.below(4) == 0 ? closeInMidJob() : open();
        } else {
            (this->*gestures.at(random_.below(gestures.size())))();
        }
        pause();
    }

    void calmDown() {
        while (auto* const dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            dialog->reject();
            pause();
        }
        for (QAbstractButton* const button : user_.window().findChildren<QAbstractButton*>()) {
            if (button->accessibleName().startsWith("Play") && button->isChecked()) {
                button->click();
            }
        }
        user_.window().findChild<QAbstractButton*>("Close the charts")->click();
        user_.window().findChild<QAction*>("Pan")->trigger();
        user_.window().findChild<Arrangement*>()->setFill(Arrangement::Fill::Nothing);
        user_.window().findChild<Arrangement*>()->setPage(Arrangement::Page::Plot);
        user_.state().inspection.stages.show(MethodStage::Result);
        user_.state().inspection.pin(std::nullopt);
        user_.state().inspection.playback.close();
        user_.settle();
        // A picture that was stopped is meant to stay unfinished.
        if (user_.state().isStopped()) {
            user_.click("Resume");
        }
        user_.state().inspection.stages.peek(false);
        user_.state().inspection.hover(std::nullopt);
        user_.settle();
    }

private:
    void pause() {
        ++events_;
        QTest::qWait(random_.below(200) == 0 ? 300 : 0);
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    template <typename List>
    auto anyOf(const List& list) {
        return list[random_.below(std::ssize(list))];
    }

    template <typename Widget>
    Widget* any() {
        const QWidget* const modal = QApplication::activeModalWidget();
        QList<Widget*> all = (modal ? modal : &user_.window())->template findChildren<Widget*>();
        // A file dialog could lead anywhere on the disk, so only `answerDialog` works it.
        all.removeIf([](const Widget* widget) {
            return !widget->isVisible() || !widget->isEnabled() ||
                   qobject_cast<QFileDialog*>(widget->window());
        });
        return all.isEmpty() ? nullptr : anyOf(all);
    }

    QPoint spotIn(const QWidget& widget) {
        const auto x = static_cast<int>(random_.below(widget.width()));
        return {x, static_cast<int>(random_.below(widget.height()))};
    }

    void dragOver(const QPointer<QWidget>& widget) {
        if (widget) {
            QTest::mousePress(widget, Qt::LeftButton, {}, spotIn(*widget));
        }
        for (Index moves = random_.below(5); pause(), widget && moves > 0; --moves) {
            WindowDriver::dragTo(*widget, spotIn(*widget));
        }
        if (widget) {
            QTest::mouseRelease(widget, Qt::LeftButton, {}, spotIn(*widget));
        }
    }

    void drag() { dragOver(any<QSlider>()); }
    void stroke() {
        const Index place = random_.below(4);
        if (auto* const list = place == 0 ? any<QAbstractItemView>() : nullptr) {
            dragOver(list->viewport());
        } else {
            place == 1 ? dragOver(any<ChartView>()) : dragOver(any<PlotView>());
        }
    }

    void click() {
        if (auto* const button = any<QAbstractButton>()) {
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
        }
        if (auto* const menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            QAbstractButton* const inside = menu->findChild<QAbstractButton*>()
                                                ? anyOf(menu->findChildren<QAbstractButton*>())
                                                : nullptr;
            menu->hide();
            inside ? inside->click() : anyOf(menu->actions())->trigger();
        }
    }

    void choose() {
        if (auto* const box = any<QComboBox>()) {
            QTest::keyClick(box, anyOf(std::array{Qt::Key_Down, Qt::Key_Up, Qt::Key_Home}));
        }
    }

    void type() {
        if (auto* const box = any<QLineEdit>()) {
            box->selectAll();
            QTest::keyClicks(box, anyOf(std::array{"0", "1", "2", "40", "0.001", "1e-300", "-1",
                                                   "auto", "x", "1:9"}));
            QTest::keyClick(box, Qt::Key_Return);
        }
    }

    void press() {
        if (auto* const plot = any<PlotView>()) {
            plot->setFocus();
            const QKeyCombination keys = anyOf(std::array<QKeyCombination, 16>{
                Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Y, Qt::Key_1,
                Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_N, Qt::Key_Space, Qt::Key_Left,
                Qt::Key_F8, Qt::Key_B, Qt::Key_F, Qt::Key_Escape, Qt::Key_PageDown});
            user_.window().activateWindow();
            QTest::keyClick(user_.window().windowHandle(), keys.key(), keys.keyboardModifiers());
        }
    }

    void showTab() {
        if (auto* const bar = any<QTabBar>()) {
            QTest::mouseClick(bar, Qt::LeftButton, {}, spotIn(*bar));
        }
    }

    void pickFromMenu() {
        const QList<QAction*> actions = anyOf(user_.window().findChildren<QMenu*>())->actions();
        if (!actions.isEmpty() && !QApplication::activeModalWidget()) {
            if (QAction* const action = anyOf(actions); action->objectName() != "Quit") {
                action->trigger();
            }
        }
    }

    void hoverAndZoom() {
        if (QWidget* const plot =
                random_.below(3) == 0 ? any<ChartView>() : static_cast<QWidget*>(any<PlotView>())) {
            const QPointF spot = spotIn(*plot);
            QMouseEvent move(QEvent::MouseMove, spot, spot, Qt::NoButton, {}, {});
            QApplication::sendEvent(plot, &move);
            QWheelEvent wheel(spot, spot, {}, {0, anyOf(std::array{-240, 120})}, {}, {},
                              Qt::NoScrollPhase, false);
            QApplication::sendEvent(plot, &wheel);
        }
    }

    /// Shown or not: the button appears after a second of work, which few jobs here last.
    void stopOrResume() {
        if (!QApplication::activeModalWidget()) {
            user_.window().menuBar()->cornerWidget()->findChild<QAbstractButton*>()->click();
        }
    }

    void answerDialog() {
        QWidget* const modal = QApplication::activeModalWidget();
        if (auto* const files = qobject_cast<QFileDialog*>(modal)) {
            auto* const name = files->findChild<QLineEdit*>("fileNameEdit");
            const bool saving = files->acceptMode() == QFileDialog::AcceptSave;
            name->setText(
                saving ? user_.path(QString("out%1.%2").arg(events_).arg(files->defaultSuffix()))
                       : QString::fromStdString(fixture("cases/two-clouds.csv")));
            QTest::keyClick(name, Qt::Key_Return);
        } else if (auto* const question = qobject_cast<QMessageBox*>(modal)) {
            anyOf(question->buttons())->click();
        } else {
            QTest::keyClick(modal, anyOf(std::array{Qt::Key_Escape, Qt::Key_Return}));
        }
    }

    void open() {
        const std::string name = anyOf(std::array{
            "cases/duplicates.csv", "cases/text-column.csv", "cases/one-minority.csv",
            "scenes/format1-canvas.ballast", "scenes/format1-table.ballast", "formats/book.xlsx",
            "tables/four-classes.csv", "tables/ready-made-dummies.csv", "tables/sentinel-999.csv"});
        // A copy, since the monkey may save over what it has opened.
        user_.window().files().open(user_.write(fileName(name).c_str(), readFile(fixture(name))));
    }

    /// As a slow file does when it lands, whatever dialog is open.
    void replaceScene() {
        random_.below(2) == 0 ? user_.state().document.visit(anyOf(course()).scene)
                              : user_.state().document.reset({});
    }

    void closeInMidJob() {
        user_.state().document.edit([](Scene& scene) { ++scene.seed; });
        user_.restart();
    }

    WindowDriver& user_;
    Random random_;
    Index events_ = 0;
};

/// What the heap holds with a new window open, and all else gone.
double megabytesInUse(WindowDriver& user) {
    user.restart();
    // A copied figure may be hundreds of megabytes, and is meant to outlive its window.
    QApplication::clipboard()->clear();
    Job::awaitAll(std::chrono::minutes(10));
#ifdef __GLIBC__
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
#else
    return 0; // Only glibc tells.
#endif
}

void comparePicture(WindowDriver& user) {
    const Scene& scene = user.scene();
    const LiveResults& live = user.state().live;
    QVERIFY(!live.isStopped());
    if (!live.workspace()) {
        QCOMPARE(refusal([&] { prepare(scene.data, scene.seed); }), live.error(0).toStdString());
        return;
    }
    SharedWorkspace workspace = prepare(scene.data, scene.seed);
    std::vector<PanelView> views;
    for (Index i = 0; i < std::ssize(scene.panels); ++i) {
        views.push_back(user.state().assessments.viewOf(i));
        views[i].result = nullptr;
        refusal([&] {
            views[i].result = std::make_shared<const PanelResult>(
                computePanel(workspace, scene.panels[i], scene.seed, {}, scene.protocol));
        });
    }
    const SharedResult& active = views[scene.planePanel].result;
    if (const SharedWorkspace turned = active ? boundaryPlaneOf(*active) : nullptr) {
        workspace = turned;
        std::ranges::for_each(views,
                              [&](PanelView& view) { view.result = shownIn(view.result, turned); });
    }
    // A region is known by its address, so it is compared by its scores.
    const auto withoutRegions = [](FigurePanel panel) {
        std::erase_if(panel.marks, [](const Mark& mark) {
            return std::holds_alternative<Region>(mark.geometry);
        });
        return panel.marks;
    };
    const Figure fresh =
        FigureCache().figureOf({scene, workspace, views, user.plot().figure().surround.struckOut});
    QVERIFY(user.plot().figure().view == fresh.view);
    // Explore shows the active panel alone.
    const std::vector<FigurePanel>& shown = user.plot().figure().panels;
    const bool alone = user.window().findChild<QAbstractButton*>("Explore")->isChecked();
    QCOMPARE(shown.size(), alone ? 1U : fresh.panels.size());
    for (Index i = 0; i < std::ssize(views); ++i) {
        if (!alone || i == user.state().document.activePanel()) {
            FigurePanel drawn = shown[alone ? 0 : i];
            // The window appends a lesson's pointers, and the sight for painting by keyboard.
            while (drawn.marks.size() > fresh.panels[i].marks.size() &&
                   drawn.marks.back().role == Role::Other && drawn.marks.back().legend.isEmpty()) {
                drawn.marks.pop_back();
            }
            QVERIFY(withoutRegions(drawn) == withoutRegions(fresh.panels[i]));
        }
        if (views[i].result && views[i].result->planeAfter) {
            const Matrix& real = workspace->working.points;
            QVERIFY(views[i].result->model->scores(real) == live.result(i)->model->scores(real));
        }
    }
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::failOnQtWarnings(); }

    void survivesAndEndsOnTheRightPicture() {
        constexpr Index round = 500;
        const Index events = qEnvironmentVariable("BALLAST_MONKEY_EVENTS", "1500").toLongLong();
        WindowDriver user;
        Monkey monkey(user, qEnvironmentVariableIntValue("BALLAST_MONKEY_SEED"));
        std::optional<double> warm;
        for (Index end = round; end <= events && !QTest::currentTestFailed(); end += round) {
            while (monkey.events() < end) {
                monkey.act();
            }
            monkey.calmDown();
            comparePicture(user);
            if (end % 10'000 == 0) {
                qInfo("%td events: %.1f MB", end, megabytesInUse(user));
            }
            // By then the caches of fonts, icons and styles have filled.
            if (!warm && 3 * end >= events) {
                warm = megabytesInUse(user);
            }
        }
        const double last = megabytesInUse(user);
        qInfo("%td events; the heap went from %.1f MB to %.1f MB", monkey.events(),
              warm.value_or(0), last);
        QVERIFY(last < warm.value_or(0) + 5);
    }
};

const Suite<MonkeyTest> suite("monkey");

} // namespace ballast::test::monkey_test

#include "monkey_test.moc"
