// Times a slider's mouse event to the end of the paint that shows its result.
// Usage: slider_bench [DATA]
#include "tests/ui/window_driver.h"
#include "ui/widgets/plot_view.h"
#include "ui/widgets/scene_files.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QSlider>

using namespace ballast;

namespace {

void measure(test::WindowDriver& user, const QString& name) {
    auto& slider = user.find<QSlider>(name);
    QTest::mousePress(&slider, Qt::LeftButton, {}, {8, 8});
    user.settle();
    std::vector<double> times;
    for (int x = 10; x < slider.width() - 8; ++x) {
        const Scene before = user.scene();
        QElapsedTimer clock;
        clock.start();
        test::WindowDriver::dragTo(slider, {x, 8});
        while (!user.window().live().isSettled() || !user.plot().isUpToDate()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        // The request to paint the window is waiting in the queue.
        QApplication::sendPostedEvents();
        if (user.scene() != before) {
            times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        }
    }
    QTest::mouseRelease(&slider, Qt::LeftButton);
    user.window().document().undo();
    user.settle();
    std::ranges::sort(times);
    fmt::print("{:<14}{:>4} positions   median {:5.1f} ms   95% {:5.1f} ms   worst {:5.1f} ms\n",
               name.toStdString(), times.size(), times[times.size() / 2],
               times[times.size() * 95 / 100], times.back());
}

} // namespace

int main(int argc, char** argv) try {
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    test::WindowDriver user;
    user.window().files().openArgument(argc > 1 ? argv[1] : "toy:paper", {});
    user.settle();
    for (const char* const name : {"lambda", "epsilon", "prior-width"}) {
        measure(user, name);
    }
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
