#pragma once

#include "core/options/options.h"

namespace ballast {

/// What `ballast help COMMAND` prints. The window's begins with the commands and some examples.
std::string helpFor(Command command);

/// `head`, then the text from the column `indent` on, broken into lines that fit 100 columns.
std::string helpLines(std::string head, std::string_view text, std::size_t indent);

/// The command that a word may be a misspelling of. Empty if there is none.
std::string_view commandLike(std::string_view word);

} // namespace ballast
