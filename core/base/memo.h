#pragma once

#include <map>
#include <memory>
#include <string>

namespace ballast {

/// Work that runs on the same data can share. Each slot holds one value, and so bounds the memory.
/// For one thread at a time.
class Memo {
public:
    /// The value in the slot if it was made for `key`, and otherwise a new one from `make`.
    template <typename Make>
    auto& recall(const std::string& slot, const std::string& key, Make make) {
        using Held = decltype(make());
        Entry& entry = slots_[slot];
        if (!entry.value || entry.key != key) {
            entry.value.reset();
            entry = {key, std::make_shared<Held>(make())};
        }
        return *static_cast<Held*>(entry.value.get());
    }

    void forget(const std::string& slot) { slots_.erase(slot); }

private:
    struct Entry {
        std::string key;
        std::shared_ptr<void> value;
    };

    std::map<std::string, Entry> slots_;
};

} // namespace ballast
