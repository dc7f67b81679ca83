#pragma once

#include "core/base/index.h"

#include <functional>

namespace ballast {

/// The threads that share some work.
struct ThreadOptions {
    /// 0 means one for each core.
    Index threads = 0;
    /// They run only when nothing more urgent wants the cores.
    bool yields = false;

    /// The same, with no more threads than fit the memory budget if each holds so many numbers.
    ThreadOptions holding(double doubles) const;
    Index count() const;
};

/// Calls `work(0)` … `work(tasks − 1)`, starting them in order, and waits. Within a task, a further
/// call uses no more threads. After an exception no task starts, and the earliest is rethrown.
void inParallel(Index tasks, const std::function<void(Index)>& work, ThreadOptions threading = {});

/// Does the work, and waits. It and the threads that it starts run only when nothing more urgent
/// wants the cores.
void yielding(const std::function<void()>& work);

/// Runs of rows that are each worth a thread. They depend on the shape alone, so a sum that is
/// taken block by block has the same bits on any number of cores.
class RowBlocks {
public:
    RowBlocks(Index rows, Index costPerRow);

    Index count() const { return count_; }
    void run(const std::function<void(Index block, Index first, Index end)>& work) const;

private:
    Index rows_;
    Index count_;
};

} // namespace ballast
