#pragma once

#include "core/classify/model.h"

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <set>

namespace ballast {

/// The models of one data set's real rows, for fits and threads that would each train the same. It
/// keeps every linear model and the last of the others. The rest last while they are in use.
class ModelCache {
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
    std::vector<SharedModel> linear_;
    SharedModel lastOther_;
    std::set<std::string> inTraining_;
};

} // namespace ballast
