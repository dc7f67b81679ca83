#include "core/base/text.h"

#include "core/base/lists.h"

#include <fmt/compile.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace ballast {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\u00a0";
    const auto isBlank = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
    while (!text.empty()) {
        if (isBlank(text.front())) {
            text.remove_prefix(1);
        } else if (isBlank(text.back())) {
            text.remove_suffix(1);
        } else if (text.starts_with(noBreakSpace)) {
            text.remove_prefix(noBreakSpace.size());
        } else if (text.ends_with(noBreakSpace)) {
            text.remove_suffix(noBreakSpace.size());
        } else {
            break;
        }
    }
    return text;
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> pieces;
    for (std::size_t start = 0; !text.empty() && start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        pieces.emplace_back(trimmed(text.substr(start, end - start)));
        start = end + 1;
    }
    return pieces;
}

std::string joined(const std::vector<std::string>& pieces, std::string_view separator) {
    return fmt::to_string(fmt::join(pieces, separator));
}

std::string listed(const std::vector<std::string>& items, Index most) {
    if (std::ssize(items) <= most) {
        return joined(items);
    }
    return fmt::format("{} and {} more", joined({items.begin(), items.begin() + most}),
                       std::ssize(items) - most);
}

std::string inQuotes(std::string_view text) {
    constexpr Index mostLetters = 40;
    std::string shown;
    Index letters = 0;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        const bool continuesLetter = (byte & 0xc0) == 0x80;
        if ((!continuesLetter && ++letters > mostLetters) || std::ssize(shown) > 4 * mostLetters) {
            return "'" + shown + "…'";
        }
        // The control characters are U+0000 to U+001F, and U+007F to U+009F.
        if (continuesLetter && byte < 0xa0 && shown.ends_with('\xc2')) {
            shown.back() = ' ';
        } else {
            shown += byte < 0x20 || byte == 0x7f ? ' ' : c;
        }
    }
    return "'" + shown + "'";
}

std::string numberedApart(const std::string& name, const std::vector<std::string>& taken) {
    std::string own = name;
    for (int copy = 2; contains(taken, own); ++copy) {
        own = fmt::format("{} #{}", name, copy);
    }
    return own;
}

std::string forShell(const std::string& word) {
    const auto isPlain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '+' && c <= ':') ||
               c == '=' || c == '_';
    };
    if (!word.empty() && std::ranges::all_of(word, isPlain)) {
        return word;
    }
    std::string quoted = "'";
    for (const char c : word) {
        quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    }
    return quoted + '\'';
}

std::string capitalised(std::string text) {
    if (text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    return text;
}

std::size_t lettersIn(std::string_view text) {
    return std::ranges::count_if(text, [](char c) { return (c & 0xc0) != 0x80; });
}

std::string counted(Index count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double value = 0;
    const char* const end = text.data() + text.size();
    const std::from_chars_result result = std::from_chars(text.data(), end, value);
    // What is too small for a double is 0. What is too large is no number.
    const bool underflows =
        result.ec == std::errc::result_out_of_range && text.find('-', 1) != std::string_view::npos;
    if ((result.ec != std::errc() && !underflows) || result.ptr != end || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

std::string formatPercent(double share) {
    const int digits = share >= 0.0005 && share < 0.0095 ? 1 : 0;
    // Rounded as the share would be, since 100 × 0.885 falls on the other side of the half.
    const double rounded = parseNumber(fmt::format("{:.{}f}", share, digits + 2)).value_or(share);
    return fmt::format("{:.{}f}%", 100 * rounded, digits);
}

std::string describeDuration(double seconds) {
    if (seconds >= 100) {
        return fmt::format("{:.0f} min", seconds / 60);
    }
    return fmt::format("{:.{}f} s", seconds, seconds < 9.95 ? 1 : 0);
}

std::string describeProgress(double share, double seconds, double from) {
    std::string percent = fmt::format("{:.0f}%", std::floor(100 * share));
    if (share <= from || seconds < 0.4) {
        return percent;
    }
    const double left = std::ceil(seconds * (1 - share) / (share - from));
    return fmt::format("{}, about {} left", percent,
                       left < 100 ? fmt::format("{:.0f} s", left) : describeDuration(left));
}

std::string formatExact(double value) {
    NumberBuffer buffer;
    return std::string(formatExactIn(value, buffer));
}

std::string_view formatExactIn(double value, NumberBuffer& buffer) {
    return {buffer.data(),
            fmt::format_to(buffer.data(), FMT_COMPILE("{}"), value == 0 ? 0.0 : value)};
}

std::string formatBrief(double value) {
    const std::string scientific = fmt::format("{:.2e}", value);
    const std::size_t mark = scientific.find('e');
    const double rounded = parseNumber(scientific).value_or(value);
    if (mark == std::string::npos || value == 0 ||
        (std::abs(rounded) >= 1e-3 && std::abs(rounded) < 1e6)) {
        return formatExact(rounded);
    }
    return fmt::format("{}e{}", parseNumber(scientific.substr(0, mark)).value_or(0),
                       std::stoi(scientific.substr(mark + 1)));
}

double roundedBriefly(double value) {
    return parseNumber(formatBrief(value)).value_or(value);
}

std::string verbEnding(std::string_view subject) {
    return subject.ends_with('s') && !subject.ends_with("ss") ? "" : "s";
}

} // namespace ballast
