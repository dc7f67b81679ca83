#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <stop_token>
#include <utility>

namespace ballast {

/// The data or a setting is at fault. The message names the cause and is shown as it stands.
class InputError : public std::runtime_error {
public:
    template <typename... Args>
    explicit InputError(fmt::format_string<Args...> text, Args&&... args)
        : std::runtime_error(fmt::format(text, std::forward<Args>(args)...)) {}
};

/// A result could not be stored.
class OutputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Unwinds work whose result is not wanted any more.
class Cancelled : public std::exception {};

inline void throwIfCancelled(const std::stop_token& stop) {
    if (stop.stop_requested()) {
        throw Cancelled();
    }
}

} // namespace ballast
