#include "app/commands.h"
#include "app/terminal_progress.h"
#include "core/base/platform.h"
#include "ui/figure/canvas/built_in_font.h"

#include <QApplication>
#include <QLoggingCategory>

#include <cstdio>

namespace ballast {
namespace {

ExitCode run(const Request& request, char** argv) {
    const CommandEntry& command = entryOf(request.command);
    if (request.has(opt::quiet)) {
        beQuiet();
    }
    const bool forWindow = request.command == Command::Window;
    if (!forWindow) {
        // Standard error is for our notes, and not for Qt's remarks on the desktop or the locale.
        QLoggingCategory::setFilterRules("*.warning=false");
    }
    // Qt sees no arguments, or it would take some of ours for its own.
    int argc = 1;
    if (!command.draws && !request.has(opt::curves)) {
        const QCoreApplication application(argc, argv);
        return command.run(request);
    }
    if (forWindow && !platform::hasDisplay()) {
        throw InputError("there is no display to open the window on; `ballast --help` lists the "
                         "commands that need none");
    }
    if (const char* const plugin = platform::qtPlugin(forWindow)) {
        qputenv("QT_QPA_PLATFORM", plugin);
    }
    const QApplication application(argc, argv);
    loadBuiltInFont();
    return command.run(request);
}

int fail(const char* message, ExitCode code) {
    printToErrors(fmt::format("ballast: {}\n", message));
    return code;
}

int runAndReport(int argc, char** argv) {
    try {
        const std::variant<Request, int> parsed = parseCommandLine(argc, argv);
        const auto* const request = std::get_if<Request>(&parsed);
        return request ? run(*request, argv) : std::get<int>(parsed);
    } catch (const InputError& error) {
        return fail(error.what(), BadInput);
    } catch (const std::bad_alloc&) {
        return fail("there is not enough memory", CouldNotFinish);
    } catch (const std::exception& error) {
        return fail(error.what(), CouldNotFinish);
    }
}

} // namespace
} // namespace ballast

int main(int argc, char** argv) {
    ballast::platform::prepareProcess();
    const int code = ballast::runAndReport(argc, argv);
    if (ballast::leftWorkRunning()) {
        std::fflush(nullptr);
        std::_Exit(code);
    }
    return code;
}
