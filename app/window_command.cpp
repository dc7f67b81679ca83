#include "app/commands.h"

#include "core/base/platform.h"
#include "core/io/files.h"
#include "ui/look/theme.h"
#include "ui/window/main_window.h"
#include "ui/window/scene_files.h"

#include <QApplication>

namespace ballast {

namespace {

ExitCode showWindow(const Request& request) {
    // What is wrong with the options is said in the terminal; with the file, in the window.
    const std::string data = request.data.empty() ? firstToy : request.data;
    if (data != "-" && !fileExists(data)) {
        openData(data);
    }
    Scene trial;
    applyOptions(request.options, trial);
    dialectOf(request.options);

    platform::closeOwnConsole();
    setUpApplication();
    AppState state;
    state.document.reset(openData(firstToy).scene);
    MainWindow window(state);
    if (!request.data.empty() || !request.options.empty()) {
        window.files().openArgument(data, request.options);
    }
    window.files().offerRecovery();
    window.showFitted();
    return QApplication::exec() == 0 ? Done : CouldNotFinish;
}

} // namespace

ExitCode runWindow(const Request& request) {
    const ExitCode code = showWindow(request);
    // All work is cancelled by now, but a library may be slow to notice. Nothing of it is needed.
    if (!Job::awaitAll(std::chrono::milliseconds(400))) {
        std::_Exit(code);
    }
    return code;
}

} // namespace ballast
