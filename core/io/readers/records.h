#pragma once

#include "core/base/index.h"

#include <functional>
#include <string>
#include <string_view>

namespace ballast {

/// Splits delimited text into records of cells, as in RFC 4180 but more forgiving: blanks may
/// surround quotes, a stray quote is text, and a cell on one line may be in single quotes.
class Records {
public:
    /// A space as the separator stands for any run of blanks.
    /// Single quotes can hold a separator only if they are `binding`.
    Records(std::string_view text, char separator, bool binding = false)
        : text_(text), separator_(separator), singleQuotesBind_(binding) {}

    /// Passes on each cell of the next record. False at the end of the text.
    /// Throws InputError on a quote that is never closed.
    bool next(const std::function<void(std::string_view)>& onCell);

    /// The line, from 1, on which the last record started.
    Index line() const { return recordLine_; }
    Index offset() const { return static_cast<Index>(offset_); }

private:
    bool isBlank(char c) const;
    bool endsCell(std::size_t offset) const;
    std::size_t pastBlanks(std::size_t offset) const;
    std::size_t closingQuote(std::size_t opening) const;
    std::string_view readCell(Index column);

    std::string_view text_;
    char separator_;
    bool singleQuotesBind_;
    std::size_t offset_ = 0;
    Index line_ = 1;
    Index recordLine_ = 0;
    std::string unquoted_;
};

} // namespace ballast
