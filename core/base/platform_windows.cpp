// The program's manifest makes UTF-8 its code page, so arguments and paths need nothing here.
#include "core/base/platform.h"

#include <cxxabi.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <thread>

namespace ballast::platform {
namespace {

/// When a thread ends, MinGW frees its thread_local variables and runs their destructors, in the
/// order in which the two were first asked for (GCC's bug 80816). So a destructor is asked for
/// first, or Qt's would read freed memory.
[[gnu::constructor(101)]] void destroyThreadLocalsBeforeFreeing() {
    abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}

/// 0 if the name is not known.
UINT codePageOf(const std::string& encoding) {
    std::string name;
    for (const unsigned char c : encoding) {
        name.append(std::isalnum(c) ? 1 : 0, static_cast<char>(std::tolower(c)));
    }
    const std::map<std::string, UINT> named{
        {"ascii", 20127},   {"big5", 950},     {"eucjp", 20932},  {"euckr", 949},
        {"gb18030", 54936}, {"gb2312", 936},   {"gbk", 936},      {"koi8r", 20866},
        {"koi8u", 21866},   {"latin2", 28592}, {"latin9", 28605}, {"macintosh", 10000},
        {"shiftjis", 932},  {"sjis", 932},     {"tis620", 874}};
    const std::map<std::string, UINT> numbered{
        {"cp", 0}, {"ibm", 0}, {"iso8859", 28590}, {"windows", 0}};
    for (const auto& [prefix, first] : numbered) {
        if (name.starts_with(prefix) && name.size() > prefix.size()) {
            return first + std::atoi(&name[prefix.size()]);
        }
    }
    return named.contains(name) ? named.at(name) : 0;
}

} // namespace

void prepareProcess() {
    // In text mode a line feed would become two bytes, and Ctrl+Z would end the input.
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    // A console is shared with the shell, which expects its code page back.
    static const UINT shells = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(shells);
    });
    // Unbuffered, a character would reach the console byte by byte, which garbles it.
    for (std::FILE* const stream : {stdout, stderr}) {
        std::setvbuf(stream, nullptr, _IOFBF, 1 << 16);
    }
}

bool errorsGoToTerminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

bool hasDisplay() {
    return true;
}

// FreeType sets text as on other systems, and the offscreen plugin would not find Windows' fonts.
const char* qtPlugin(bool /*forWindow*/) {
    return "windows:fontengine=freetype";
}

void closeOwnConsole() {
    if (DWORD process = 0; GetConsoleProcessList(&process, 1) == 1) {
        FreeConsole();
    }
}

bool mayWrite(const std::string& path) {
    return _access(path.c_str(), W_OK) == 0;
}

void restrictFile(int /*descriptor*/, std::filesystem::perms /*most*/) {}

std::optional<int> descriptorNamed(const std::string& /*path*/) {
    return std::nullopt;
}

unsigned coreCount() {
    return std::max(std::thread::hardware_concurrency(), 1U);
}

void lowerThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

double memoryBytes() {
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    GlobalMemoryStatusEx(&status);
    return static_cast<double>(status.ullTotalPhys);
}

bool canMap(std::size_t /*bytes*/) {
    return true;
}

void preferHugePages(void* /*start*/, std::size_t /*bytes*/) {}

std::optional<Decoding> decodeLegacy(const std::string& encoding, std::string_view bytes) {
    const UINT page = codePageOf(encoding);
    if (page == 0 || !IsValidCodePage(page)) {
        return std::nullopt;
    }
    const int size = static_cast<int>(bytes.size());
    std::wstring wide(size, 0);
    wide.resize(
        MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), size, wide.data(), size));
    return Decoding{{wide.begin(), wide.end()}, wide.empty() == bytes.empty()};
}

} // namespace ballast::platform
