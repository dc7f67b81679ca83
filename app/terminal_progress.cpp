#include "app/terminal_progress.h"

#include "core/base/platform.h"
#include "core/base/stopwatch.h"
#include "core/io/parse_setting.h"
#include "core/tables/workspace.h"

#include <atomic>
#include <csignal>
#include <future>
#include <thread>

namespace ballast {
namespace {

std::atomic<bool> interrupted = false;
bool abandoned = false;

/// While it lives, the first interrupt sets the flag. A second ends the program.
struct InterruptGuard {
    InterruptGuard() {
        std::signal(SIGINT, note);
        std::signal(SIGTERM, note);
    }
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;
    ~InterruptGuard() { restore(); }

    static void note(int /*signal*/) {
        interrupted = true;
        restore();
    }
    static void restore() {
        std::signal(SIGINT, SIG_DFL);
        std::signal(SIGTERM, SIG_DFL);
    }
};

/// A terminal's last line, which is wiped when this goes. Elsewhere it writes nothing.
struct StatusLine {
    const bool onTerminal = platform::errorsGoToTerminal() && !isQuiet();
    /// Of what it shows now. Not every console knows the code that wipes a line.
    mutable std::size_t width = 0;

    StatusLine() = default;
    StatusLine(const StatusLine&) = delete;
    StatusLine& operator=(const StatusLine&) = delete;
    ~StatusLine() { show(""); }

    void show(const std::string& text) const {
        if (onTerminal) {
            printToErrors(fmt::format("\r{:{}}\r{}", "", std::exchange(width, text.size()), text));
        }
    }
};

ThreadOptions threadingOf(const Request& request) {
    const Parameter jobs{.key = "jobs", .defaultValue = 1.0, .whole = true, .valid = {1, 1024}};
    return {request.has(opt::jobs)
                ? static_cast<Index>(std::get<double>(*parseValue(jobs, request.value(opt::jobs))))
                : 0};
}

/// Before the first fit ends, all that is known is that a fit takes longer than the time so far.
std::string describeStart(Index fits, Index threads, double seconds) {
    const Index rounds = (fits + threads - 1) / threads;
    return fmt::format("0%, none of {} done yet, so expect over {}", counted(fits, "fit"),
                       describeDuration(seconds * static_cast<double>(rounds)));
}

} // namespace

bool runLongWork(const Request& request, Index fits,
                 const std::function<void(const Progress&, ThreadOptions)>& work) {
    const ThreadOptions threading = threadingOf(request);
    const InterruptGuard guard;
    std::stop_source stop;
    const auto share = std::make_shared<std::atomic<double>>(0);
    std::packaged_task<void(const Progress&, ThreadOptions)> task(work);
    std::future<void> done = task.get_future();
    std::jthread worker(std::move(task),
                        Progress{stop.get_token(), [share](double now) { *share = now; }},
                        threading);

    // A terminal gets one line that changes, and a log gets a new line now and then.
    const StatusLine line;
    const Stopwatch clock;
    double nextReport = line.onTerminal ? 0.5 : 5;
    bool awaitsFirstFit = false;
    while (done.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
        if (interrupted) {
            stop.request_stop();
            abandoned = done.wait_for(std::chrono::milliseconds(400)) != std::future_status::ready;
            if (abandoned) {
                worker.detach();
                return false;
            }
        } else if (const double now = *share;
                   !isQuiet() && (clock.seconds() >= nextReport || (awaitsFirstFit && now > 0))) {
            nextReport = clock.seconds() + (line.onTerminal ? 0.5 : 30);
            awaitsFirstFit = now == 0;
            const std::string text = awaitsFirstFit
                                         ? describeStart(fits, threading.count(), clock.seconds())
                                         : describeProgress(now, clock.seconds());
            line.onTerminal ? line.show(text) : printToErrors("progress: " + text + '\n');
        }
    }
    try {
        done.get();
    } catch (const Cancelled&) {
        return false;
    }
    return true;
}

bool leftWorkRunning() {
    return abandoned;
}

SharedWorkspace prepareAndTell(const Scene& scene) {
    const StatusLine line;
    line.show("preparing the data…");
    return prepare(scene.data, scene.seed);
}

void showingSteps(const std::function<void(const ActivityListener&)>& work) {
    const StatusLine line;
    work([&](const char* step) { line.show(fmt::format("{}…", step)); });
}

} // namespace ballast
