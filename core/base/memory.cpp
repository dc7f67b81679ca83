#include "core/base/memory.h"

#include "core/base/errors.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <condition_variable>
#include <fstream>
#include <mutex>

namespace ballast {
namespace {

struct {
    std::mutex mutex;
    std::condition_variable_any released;
    double bytes = 0;
} claimed;

double availableBytes() {
    double bytes =
        static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
        bytes = std::min(bytes, static_cast<double>(limit.rlim_cur));
    }
    // A container's limit. The file says "max" where there is none.
    if (double limit = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> limit) {
        bytes = std::min(bytes, limit);
    }
    return bytes;
}

} // namespace

double memoryBudget() {
    static const double budget = 0.6 * availableBytes();
    return budget;
}

// Whole numbers add and subtract exactly.
MemoryClaim::MemoryClaim(double doubles, const std::stop_token& stop)
    : bytes_(std::ceil(doubles) * sizeof(double)) {
    std::unique_lock lock(claimed.mutex);
    claimed.released.wait(lock, stop, [this] {
        return claimed.bytes == 0 || claimed.bytes + bytes_ <= memoryBudget();
    });
    throwIfCancelled(stop);
    claimed.bytes += bytes_;
}

MemoryClaim::~MemoryClaim() {
    const std::scoped_lock lock(claimed.mutex);
    claimed.bytes -= bytes_;
    claimed.released.notify_all();
}

} // namespace ballast
