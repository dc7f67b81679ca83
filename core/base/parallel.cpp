#include "core/base/parallel.h"

#include "core/base/memory.h"
#include "core/base/platform.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <utility>

namespace ballast {
namespace {

thread_local bool inTask = false;

} // namespace

Index ThreadOptions::count() const {
    return threads > 0 ? threads : platform::coreCount();
}

ThreadOptions ThreadOptions::holding(double doubles) const {
    const double room = memoryBudget() / (std::max(doubles, 1.0) * sizeof(double));
    return {std::clamp<Index>(static_cast<Index>(room), 1, count()), yields};
}

void inParallel(Index tasks, const std::function<void(Index)>& work, ThreadOptions threading) {
    if (inTask || (tasks == 1 && threading.threads != 1 && !threading.yields)) {
        for (Index task = 0; task < tasks; ++task) {
            work(task);
        }
        return;
    }
    std::atomic<Index> next = 0;
    std::vector<std::exception_ptr> failures(tasks);
    const auto takeTasks = [&] {
        inTask = true;
        for (Index task = next++; task < tasks; task = next++) {
            try {
                work(task);
            } catch (...) {
                failures[task] = std::current_exception();
                next = tasks;
            }
        }
        inTask = false;
    };
    {
        // OpenBLAS has buffers for only so many callers at once.
        constexpr Index mostThreads = 96;
        const Index threads = std::min({tasks, mostThreads, threading.count()});
        std::vector<std::jthread> others;
        // A priority cannot be raised again, so work that yields leaves the caller's thread out.
        for (Index i = threading.yields ? 0 : 1; i < threads; ++i) {
            others.emplace_back([&] {
                if (threading.yields) {
                    platform::lowerThreadPriority();
                }
                takeTasks();
            });
        }
        if (!threading.yields) {
            takeTasks();
        }
    }
    for (const std::exception_ptr& failure : failures) {
        if (failure) {
            std::rethrow_exception(failure);
        }
    }
}

void yielding(const std::function<void()>& work) {
    const auto lead = [&](Index /*task*/) {
        inTask = false;
        work();
    };
    inParallel(1, lead, {.yields = true});
}

RowBlocks::RowBlocks(Index rows, Index costPerRow)
    : rows_(rows),
      count_(std::clamp<Index>(rows * costPerRow / 150'000, 1, std::clamp<Index>(rows, 1, 32))) {}

void RowBlocks::run(const std::function<void(Index, Index, Index)>& work) const {
    inParallel(count_, [&](Index block) {
        work(block, block * rows_ / count_, (block + 1) * rows_ / count_);
    });
}

} // namespace ballast
