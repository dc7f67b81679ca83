#pragma once

#include "core/classify/model.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <set>

namespace ballast {

/// The models of one data set, for threads that would each train the same. It keeps a linear model,
/// and any other for as long as someone else does.
class ModelShelf {
public:
    /// Null if there is none.
    SharedModel find(const std::string& key) const;
    /// Trains the model, unless it is there or another thread is at it. Throws Cancelled.
    SharedModel obtain(const std::string& key, const std::function<SharedModel()>& train,
                       const std::stop_token& stop);

private:
    void finish(const std::string& key, const SharedModel& model);

    mutable std::mutex mutex_;
    std::condition_variable_any finished_;
    std::map<std::string, std::weak_ptr<const Model>> models_;
    std::vector<SharedModel> kept_;
    std::set<std::string> inTraining_;
};

} // namespace ballast
