#pragma once

#include "core/base/note.h"
#include "core/options/options.h"
#include "core/scene/files/open.h"

namespace ballast {

enum ExitCode { Done = 0, CouldNotFinish = 1, BadInput = 2, Incomplete = 3 };

/// A command line, parsed but not yet checked against the data.
struct Request {
    Command command = Command::Window;
    /// DATA, or what `methods` or `help` is asked about. Those two and the window may lack it.
    std::string data;
    /// Every option and flag by its long name.
    OptionValues options;
    /// Each DATA of a command that takes several.
    std::vector<std::string> allData;
    /// The whole line, quoted for a POSIX shell.
    std::string line = "ballast";

    bool has(OptionName option) const { return options.contains(option); }
    /// Empty if the option is absent.
    std::string value(OptionName option) const { return lastOf(options, option).value_or(""); }
};

/// The request, or the exit code once help, the version or an error has been printed.
std::variant<Request, int> parseCommandLine(int argc, const char* const* argv);

/// DATA with the options applied. `space` holds unless an option or a scene file says otherwise.
Opened openWithOptions(const Request& request, Space space);
Scene sceneOf(const Request& request, Space space);

/// The same for a command that draws: each DATA after the first is another of the figure's.
Scene figureSceneOf(const Request& request, Space space);

/// Throws unless the path can be written without destroying the input.
void checkOutput(const Request& request, const std::string& path);

/// Throws unless the file of `--paragraph`, if there is one, can be written and is no other output.
void checkParagraph(const Request& request);

/// From now on only warnings and errors go to standard error.
void beQuiet();
bool isQuiet();

void printNotes(const Notes& notes, const std::string& prefix = "");

/// Throws OutputError if standard output does not take it.
void printResult(std::string_view text);
void printToErrors(std::string_view text);

} // namespace ballast
