#pragma once

#include "core/base/index.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ballast {

/// Without blanks, no-break spaces and line ends on either side.
std::string_view trimmed(std::string_view text);

/// The trimmed pieces between separators. Empty text has none.
std::vector<std::string> split(std::string_view text, char separator);

std::string joined(const std::vector<std::string>& pieces, std::string_view separator = ", ");

/// For messages: the first few items, then how many more there are.
std::string listed(const std::vector<std::string>& items, Index most = 8);

/// For messages: in quotes, on one line, and cut short if long.
std::string inQuotes(std::string_view text);

/// The name, or if that is taken "name #2", "name #3", ….
std::string numberedApart(const std::string& name, const std::vector<std::string>& taken);

/// As one word of a command line.
std::string forShell(const std::string& word);

/// With its first letter in upper case, if that is a Latin one.
std::string capitalised(std::string text);

/// How many characters the UTF-8 has.
std::size_t lettersIn(std::string_view text);

/// "s" after "SMOTE", and nothing after "Tomek links".
std::string verbEnding(std::string_view subject);

/// "1 row", "2 rows".
std::string counted(Index count, std::string_view noun);

/// A finite number with a decimal point, whatever the locale. All of the text must be used.
std::optional<double> parseNumber(std::string_view text);

/// The shortest text that reads back as the same double.
std::string formatExact(double value);
/// The same, without allocating.
using NumberBuffer = std::array<char, 32>;
std::string_view formatExactIn(double value, NumberBuffer& buffer);

/// Three significant digits, for people: 0.0123, 31200, 3.12e7.
std::string formatBrief(double value);
/// The number that `formatBrief` writes, as people would type it.
double roundedBriefly(double value);

/// A share in whole percents, but a small one is not rounded to nothing: "36%", "0.3%".
std::string formatPercent(double share);

/// "0.3 s", "42 s", "12 min".
std::string describeDuration(double seconds);

/// "37%, about 2 min left", after `seconds` of steady work from the share `from`.
std::string describeProgress(double share, double seconds, double from = 0);

} // namespace ballast
