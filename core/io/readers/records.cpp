#include "core/io/readers/records.h"

#include "core/base/errors.h"

#include <algorithm>

namespace ballast {
namespace {
constexpr std::size_t none = std::string_view::npos;
}

bool Records::isBlank(char c) const {
    return c == ' ' || (c == '\t' && separator_ != '\t');
}

bool Records::endsCell(std::size_t offset) const {
    return offset >= text_.size() || text_[offset] == '\n' || text_[offset] == separator_ ||
           (separator_ == ' ' && text_[offset] == '\t');
}

std::size_t Records::pastBlanks(std::size_t offset) const {
    while (offset < text_.size() && isBlank(text_[offset])) {
        ++offset;
    }
    return offset;
}

/// The quote that ends the cell, or `none`.
std::size_t Records::closingQuote(std::size_t opening) const {
    const char quote = text_[opening];
    for (std::size_t i = opening + 1; i < text_.size(); ++i) {
        // An apostrophe may start a plain cell, so single quotes must close before another opens.
        if (quote == '\'' && (text_[i] == '\n' || (text_[i] == quote && endsCell(i - 1)) ||
                              (!singleQuotesBind_ && endsCell(i)))) {
            return none;
        }
        if (text_[i] != quote) {
            continue;
        }
        if (i + 1 < text_.size() && text_[i + 1] == quote) {
            ++i;
        } else if (endsCell(i + 1) || endsCell(pastBlanks(i + 1))) {
            return i;
        }
    }
    return none;
}

std::string_view Records::readCell(Index column) {
    const std::size_t start = pastBlanks(offset_);
    const char quote = start < text_.size() ? text_[start] : '\0';
    std::size_t closing = quote == '"' || quote == '\'' ? closingQuote(start) : none;
    if (quote == '"') {
        // In  "A" grade  the quotes are text. They close on their line, but not at a cell's end.
        const std::size_t next = text_.find_first_of("\"\n", start + 1);
        const bool closesEarly =
            next != none && text_[next] == '"' && text_.substr(next, 2) != "\"\"";
        if (closing == none && !closesEarly) {
            throw InputError("line {}, column {}: a quote opens here and is never closed", line_,
                             column);
        }
        if (closesEarly &&
            (closing == none || text_.substr(start, closing - start).find('\n') != none)) {
            closing = none;
        }
    }
    if (closing == none) {
        const char tab = separator_ == ' ' ? '\t' : separator_;
        offset_ = std::find_if(text_.begin() + start, text_.end(),
                               [tab, separator = separator_](char c) {
                                   return c == separator || c == '\n' || c == tab;
                               }) -
                  text_.begin();
        return text_.substr(start, offset_ - start);
    }
    unquoted_.clear();
    for (std::size_t i = start + 1; i < closing; ++i) {
        unquoted_ += text_[i];
        line_ += text_[i] == '\n' ? 1 : 0;
        i += text_[i] == quote && text_[i + 1] == quote ? 1 : 0;
    }
    offset_ = separator_ == ' ' ? closing + 1 : pastBlanks(closing + 1);
    return unquoted_;
}

bool Records::next(const std::function<void(std::string_view)>& onCell) {
    if (offset_ >= text_.size()) {
        return false;
    }
    recordLine_ = line_;
    for (Index column = 1;; ++column) {
        onCell(readCell(column));
        if (separator_ == ' ') {
            offset_ = pastBlanks(offset_);
        }
        if (offset_ >= text_.size() || text_[offset_] == '\n') {
            ++offset_;
            ++line_;
            return true;
        }
        offset_ += separator_ == ' ' ? 0 : 1;
    }
}

} // namespace ballast
