#pragma once

#include "core/base/text.h"

#include <algorithm>

namespace ballast {

/// Walks through text a line at a time.
class Lines {
public:
    explicit Lines(std::string_view text) : text_(text) {}

    /// The next line as it stands, or none at the end.
    std::optional<std::string_view> next() {
        if (offset_ >= text_.size()) {
            return std::nullopt;
        }
        const std::size_t end = std::min(text_.find('\n', offset_), text_.size());
        const std::string_view line = text_.substr(offset_, end - offset_);
        offset_ = end + 1;
        ++number_;
        return line;
    }

    /// The next line, trimmed, that is not blank and does not start with one of `commentMarks`.
    std::optional<std::string_view> nextContent(std::string_view commentMarks) {
        while (const std::optional<std::string_view> line = next()) {
            const std::string_view content = trimmed(*line);
            if (!content.empty() && commentMarks.find(content[0]) == std::string_view::npos) {
                return content;
            }
        }
        return std::nullopt;
    }

    /// Of the line last returned, from 1.
    Index number() const { return number_; }
    Index offset() const { return static_cast<Index>(std::min(offset_, text_.size())); }

private:
    std::string_view text_;
    std::size_t offset_ = 0;
    Index number_ = 0;
};

/// Removes and returns the first word of trimmed text.
inline std::string_view takeWord(std::string_view& text, std::string_view ends = " \t") {
    const std::string_view word = text.substr(0, text.find_first_of(ends));
    text = trimmed(text.substr(word.size()));
    return word;
}

} // namespace ballast
