#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// All that differs between operating systems. Each has one file beside this one.
namespace ballast::platform {

/// Makes the standard streams and the limits of the process behave alike everywhere. It comes
/// first.
void prepareProcess();

bool errorsGoToTerminal();
bool hasDisplay();
/// Qt's platform plugin, for the window or for a command that draws. Null leaves the choice to Qt.
const char* qtPlugin(bool forWindow);
/// Closes a console that was opened for this program alone, as after a double click.
void closeOwnConsole();

/// If not, errno says why.
bool mayWrite(const std::string& path);
/// Takes from an open file whatever it allows beyond `most`. Windows has no such permissions.
void restrictFile(int descriptor, std::filesystem::perms most);
/// The open file that a path such as /dev/stdout stands for.
std::optional<int> descriptorNamed(const std::string& path);

/// Those that this process may use.
unsigned coreCount();
void lowerThreadPriority();

/// The machine's, or less if the process is limited.
double memoryBytes();
/// False if the address space is limited, and has no such room left.
bool canMap(std::size_t bytes);
/// A hint, which makes a large block quicker to touch for the first time.
void preferHugePages(void* start, std::size_t bytes);

struct Decoding {
    std::u16string text;
    bool isValid = false;
};
/// Qt knows the legacy encodings only through ICU, which it lacks on Windows. There the system
/// decodes them. None for any other name or system.
std::optional<Decoding> decodeLegacy(const std::string& encoding, std::string_view bytes);

} // namespace ballast::platform
