#pragma once

#include "core/base/lists.h"
#include "core/base/parallel.h"
#include "core/base/progress.h"

#include <memory>
#include <mutex>
#include <numeric>

namespace ballast {

/// Long work in independent tasks. It can be stopped and taken up again, and the finished tasks can
/// be read from another thread meanwhile.
template <typename Result>
class TaskList {
public:
    /// Counts one unit of a task's cost as spent.
    using Tick = std::function<void()>;

    void add(Index cost) {
        costs_.push_back(cost);
        results_.emplace_back();
    }

    Index size() const { return std::ssize(costs_); }

    Index cost() const { return std::reduce(costs_.begin(), costs_.end()); }

    /// Null for a task that is not finished.
    std::vector<std::shared_ptr<const Result>> results() const {
        const std::scoped_lock lock(mutex_);
        return results_;
    }

    /// Does the tasks that are left, and reports the share of the whole. Throws Cancelled.
    void run(const std::function<Result(Index, const Tick&)>& work, const Progress& progress,
             ThreadOptions threading) {
        const std::vector<std::shared_ptr<const Result>> before = results();
        const Indices left =
            keptIf(indexRange(0, size()), [&](Index task) { return !before[task]; });
        const Indices costsLeft = picked(costs_, left);
        const Index total = cost();
        Index spent = total - std::reduce(costsLeft.begin(), costsLeft.end());
        progress.report(spent, total);
        std::mutex reporting;
        const Tick tick = [&] {
            const std::scoped_lock lock(reporting);
            progress.report(++spent, total);
        };
        const auto runOne = [&](Index i) {
            throwIfCancelled(progress.stop);
            auto result = std::make_shared<const Result>(work(left[i], tick));
            const std::scoped_lock lock(mutex_);
            results_[left[i]] = std::move(result);
        };
        inParallel(std::ssize(left), runOne, threading);
    }

private:
    Indices costs_;
    mutable std::mutex mutex_;
    std::vector<std::shared_ptr<const Result>> results_;
};

} // namespace ballast
