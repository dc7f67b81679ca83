// Times a mouse event to the end of the paint that shows its result, and prints JSON lines.
// Usage: slider_bench DATA METHOD;METHOD;... CONTROL...
// A control is the key of a slider, or "pan", or "zoom". "threshold" is dragged with its tab open.
// The last panel is the active one. With no control it times the opening instead.
// The control "verdict" times the answer to "Does it help?".
#include "core/base/stopwatch.h"
#include "core/options/options.h"
#include "core/tables/workspace.h"
#include "tests/ui/window_driver.h"
#include "ui/plot/plot_view.h"
#include "ui/window/scene_files.h"

#include <QApplication>
#include <QSlider>
#include <QTimer>
#include <QWheelEvent>

using namespace ballast;

namespace {

/// Until each panel shows the scene, if only as a preview.
void awaitPicture(test::WindowDriver& user) {
    while (!user.state().live.isCaughtUp() || !user.plot().isUpToDate()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    // The request to paint the window is waiting in the queue.
    QApplication::sendPostedEvents();
}

void turnWheel(QWidget& plot, int steps) {
    const QPointF middle = plot.rect().center();
    QWheelEvent event(middle, plot.mapToGlobal(middle), {}, {0, steps}, {}, {}, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(&plot, &event);
}

void measure(test::WindowDriver& user, const QString& name) {
    const bool onPlot = name == "pan" || name == "zoom";
    if (name == "threshold") {
        user.press(Qt::Key_F8);
        user.showTab("Threshold");
    } else if (!onPlot && !user.has(name)) {
        user.showTab("Classifier");
    }
    QWidget& widget = onPlot ? static_cast<QWidget&>(user.plot()) : user.find<QSlider>(name);
    // A drag from the middle of the plot might take hold of the boundary.
    const QPoint start = onPlot ? widget.rect().center() + QPoint(100, 0) : QPoint(8, 8);
    if (name != "zoom") {
        QTest::mousePress(&widget, Qt::LeftButton, {}, start);
    }
    awaitPicture(user);
    std::vector<double> times;
    for (int step = 2; step < (onPlot ? 120 : widget.width() - 16); ++step) {
        const Scene before = user.scene();
        const Stopwatch clock;
        name == "zoom" ? turnWheel(widget, step < 60 ? 30 : -30)
                       : test::WindowDriver::dragTo(widget, start + QPoint(step, 0));
        awaitPicture(user);
        if (user.scene() != before) {
            times.push_back(1000 * clock.seconds());
        }
    }
    QTest::mouseRelease(&widget, Qt::LeftButton);
    user.state().document.undo();
    user.state().document.setView(std::nullopt);
    awaitPicture(user);
    std::ranges::sort(times);
    fmt::print(
        R"({{"control": "{}", "frames": {}, "median": {:.2f}, "p95": {:.2f}, "worst": {:.2f}}})"
        "\n",
        name.toStdString(), times.size(), times[times.size() / 2], times[times.size() * 95 / 100],
        times.back());
}

/// From the end of the reading: the seconds to the real points, to a picture in every panel, and to
/// the exact ones, if they come within 20 s. Also the longest that the window takes no events.
void measureOpening(test::WindowDriver& user) {
    const LiveResults& live = user.state().live;
    const SharedWorkspace toy = live.workspace();
    double stall = 0;
    Stopwatch beat;
    QTimer pulse;
    QObject::connect(&pulse, &QTimer::timeout,
                     [&] { stall = std::max(stall, std::exchange(beat, {}).seconds()); });
    pulse.start(2);
    while (live.workspace() == toy) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    const Stopwatch clock;
    const auto secondsTo = [&](const std::function<bool()>& reached) {
        while (!reached() && clock.seconds() < 20) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        return clock.seconds();
    };
    const auto shows = [&] {
        return user.plot().figure().xLabel.toStdString() == live.workspace()->axisLabel(0);
    };
    const double points = secondsTo(shows);
    const double preview = secondsTo([&] {
        const auto isBoundary = [](const Mark& mark) { return mark.layer == Layer::Boundary; };
        return std::ranges::all_of(user.plot().figure().panels, [&](const FigurePanel& shown) {
            return std::ranges::any_of(shown.marks, isBoundary);
        });
    });
    const double exact = secondsTo([&] { return live.isSettled() && user.plot().isUpToDate(); });
    secondsTo([&] { return !user.state().isBusy(); });
    fmt::print(R"({{"points": {:.2f}, "preview": {:.2f}, "exact": {:.2f}, "stall": {:.3f}}})"
               "\n",
               points, preview, exact, stall);
}

/// From the key that asks for the verdict: the seconds to its first picture, and to its last.
void measureVerdict(test::WindowDriver& user) {
    const LiveVerdict& verdict = user.state().verdict;
    // This gives the window the keyboard.
    user.press(Qt::Key_Shift);
    const Stopwatch clock;
    QTest::keyClick(user.window().windowHandle(), Qt::Key_F9);
    const auto secondsTo = [&](const std::function<bool()>& reached) {
        while (!reached() && verdict.error().isEmpty()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        return clock.seconds();
    };
    const double first = secondsTo([&] { return verdict.results().splitsDone > 1; });
    const double last = secondsTo([&] { return !verdict.isBusy(); });
    fmt::print(R"({{"first": {:.2f}, "last": {:.2f}}})"
               "\n",
               first, last);
}

} // namespace

int main(int argc, char** argv) try {
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    OptionValues options;
    for (const QString& method : arguments.value(2, "otos").split(';')) {
        options.emplace("method", method.toStdString());
    }
    test::WindowDriver user;
    user.window().files().openArgument(arguments.value(1, "toy:paper").toStdString(), options);
    if (arguments.size() < 4) {
        measureOpening(user);
        return 0;
    }
    // Large data would take minutes to score.
    const auto isReady = [&] {
        return user.state().live.isSettled() && !user.window().files().isBusy();
    };
    if (!QTest::qWaitFor(isReady, 120'000)) {
        throw std::runtime_error("the picture never came to rest");
    }
    user.state().document.setActivePanel(std::ssize(options) - 1);
    QTest::qWait(500);
    for (const QString& name : arguments.mid(3)) {
        name == "verdict" ? measureVerdict(user) : measure(user, name);
    }
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
