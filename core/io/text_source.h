#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace ballast {

using TextSink = std::function<void(std::string_view piece)>;
/// Hands out a text piece by piece, so that a large one need not be held whole.
using TextSource = std::function<void(const TextSink&)>;

/// The text must outlive it.
inline TextSource sourceOf(std::string_view text) {
    return [text](const TextSink& sink) { sink(text); };
}

inline std::string wholeTextOf(const TextSource& source) {
    std::string text;
    source([&](std::string_view piece) { text += piece; });
    return text;
}

} // namespace ballast
