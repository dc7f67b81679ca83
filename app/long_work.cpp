#include "app/long_work.h"

#include "core/base/stopwatch.h"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <future>

namespace ballast {
namespace {

std::atomic<bool> interrupted = false;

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

Crew crewOf(const Request& request) {
    const Parameter jobs{.key = "jobs", .fallback = 1.0, .whole = true, .valid = {1, 1024}};
    return {request.has("jobs")
                ? static_cast<Index>(std::get<double>(*parseValue(jobs, request.value("jobs"))))
                : 0};
}

} // namespace

bool runLongWork(const Request& request, const std::function<void(const Progress&, Crew)>& work) {
    const Crew crew = crewOf(request);
    const InterruptGuard guard;
    std::stop_source stop;
    std::atomic<double> share = 0;
    std::future<void> done =
        std::async(std::launch::async, work,
                   Progress{stop.get_token(), [&](double now) { share = now; }}, crew);

    // A terminal gets one line that changes, and a log gets a new line now and then.
    const bool terminal = isatty(STDERR_FILENO) != 0;
    const Stopwatch clock;
    double nextReport = terminal ? 0.5 : 5;
    while (done.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
        if (interrupted) {
            stop.request_stop();
        } else if (clock.seconds() >= nextReport) {
            nextReport += terminal ? 0.5 : 30;
            std::fprintf(stderr, terminal ? "\r%s\033[K" : "progress: %s\n",
                         describeProgress(share, clock.seconds()).c_str());
        }
    }
    std::fputs(terminal ? "\r\033[K" : "", stderr);
    try {
        done.get();
    } catch (const Cancelled&) {
        return false;
    }
    return true;
}

} // namespace ballast
