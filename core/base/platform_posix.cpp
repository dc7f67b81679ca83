#include "core/base/platform.h"

#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <thread>

namespace ballast::platform {
namespace {

std::optional<double> addressLimit() {
    rlimit limit{};
    return getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY
               ? std::optional(static_cast<double>(limit.rlim_cur))
               : std::nullopt;
}

} // namespace

void prepareProcess() {
    // Past a limit on file size, a write then fails like any other and its temporary file is
    // removed.
    std::signal(SIGXFSZ, SIG_IGN);
    // An animation's frames are all open until the last is written, and macOS allows only 256
    // files.
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < 1024) {
        files.rlim_cur = std::min<rlim_t>(files.rlim_max, 1024);
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool hasDisplay() {
#ifdef __APPLE__
    return true;
#else
    return std::ranges::any_of(
        std::initializer_list<const char*>{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
        [](const char* name) {
            const char* const value = std::getenv(name);
            return value && *value != 0;
        });
#endif
}

const char* qtPlugin(bool forWindow) {
    return forWindow ? nullptr : "offscreen";
}

void closeOwnConsole() {}

bool mayWrite(const std::string& path) {
    return access(path.c_str(), W_OK) == 0;
}

void restrictFile(int descriptor, std::filesystem::perms most) {
    if (struct stat status{}; fstat(descriptor, &status) == 0) {
        fchmod(descriptor, status.st_mode & static_cast<mode_t>(most));
    }
}

std::optional<int> descriptorNamed(const std::string& path) {
    std::filesystem::path link = path;
    std::error_code failure;
    // The system gives up on a longer chain of links.
    for (int links = 0; links < 40 && !failure; ++links) {
        const std::string name = link.filename().string();
        int number = 0;
        if (std::filesystem::equivalent(link.parent_path(), "/dev/fd", failure) &&
            std::from_chars(name.data(), name.data() + name.size(), number).ec == std::errc()) {
            return number;
        }
        link = link.parent_path() / std::filesystem::read_symlink(link, failure);
    }
    return std::nullopt;
}

unsigned coreCount() {
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    return std::max(std::thread::hardware_concurrency(), 1U);
}

void lowerThreadPriority() {
#ifdef __linux__
    setpriority(PRIO_PROCESS, gettid(), 10);
#endif
}

double memoryBytes() {
    double bytes =
        static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    // A container's limit. The file says "max" where there is none.
    if (double limit = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> limit) {
        bytes = std::min(bytes, limit);
    }
    return std::min(bytes, addressLimit().value_or(bytes));
}

bool canMap(std::size_t bytes) {
    if (static const bool limited = addressLimit().has_value(); !limited) {
        return true;
    }
    void* const probe = mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return probe != MAP_FAILED && munmap(probe, bytes) == 0;
}

void preferHugePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    if (std::align(hugePage, hugePage, start, bytes)) {
        madvise(start, bytes / hugePage * hugePage, MADV_HUGEPAGE);
    }
#endif
}

std::optional<Decoding> decodeLegacy(const std::string& /*encoding*/, std::string_view /*bytes*/) {
    return std::nullopt;
}

} // namespace ballast::platform
