#include "core/base/memory.h"

#include "core/base/errors.h"
#include "core/base/platform.h"

#include <algorithm>
#include <cmath>
#include <condition_variable>
#include <mutex>

namespace ballast {
namespace {

struct {
    std::mutex mutex;
    std::condition_variable_any released;
    double bytes = 0;
} claimed;

} // namespace

double memoryBudget() {
    static const double budget = 0.6 * platform::memoryBytes();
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
