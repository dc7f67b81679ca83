#include "core/classify/model_cache.h"

#include "core/base/errors.h"

namespace ballast {

SharedModel ModelCache::find(const std::string& key) const {
    const std::scoped_lock lock(mutex_);
    const auto found = models_.find(key);
    return found == models_.end() ? nullptr : found->second.lock();
}

SharedModel ModelCache::obtain(const std::string& key, const std::function<SharedModel()>& train,
                               const std::stop_token& stop) {
    {
        std::unique_lock lock(mutex_);
        finished_.wait(lock, stop, [&] { return !inTraining_.contains(key); });
        throwIfCancelled(stop);
        if (SharedModel model = models_[key].lock()) {
            return model;
        }
        inTraining_.insert(key);
    }
    try {
        SharedModel model = train();
        finish(key, model);
        return model;
    } catch (...) {
        // A thread that is waiting takes over.
        finish(key, nullptr);
        throw;
    }
}

void ModelCache::finish(const std::string& key, const SharedModel& model) {
    const std::scoped_lock lock(mutex_);
    models_[key] = model;
    if (model && model->hyperplane()) {
        linear_.push_back(model);
    } else if (model) {
        lastOther_ = model;
    }
    inTraining_.erase(key);
    finished_.notify_all();
}

} // namespace ballast
