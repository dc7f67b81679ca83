#include "core/features/number_kinds.h"

#include "core/base/parameter.h"
#include "core/data/schema.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace ballast {

std::optional<int> decimalsOf(const std::vector<double>& values) {
    constexpr int most = 12;
    int decimals = 0;
    for (const double value : values) {
        while (std::abs(roundedTo(value, decimals) - value) > 0) {
            if (++decimals > most) {
                return std::nullopt;
            }
        }
    }
    return decimals;
}

std::optional<double> wholeAboveOf(const std::vector<double>& values) {
    double largest = -largestNumber;
    for (const double value : values) {
        largest = value > std::floor(value) ? std::max(largest, value) : largest;
    }
    const Index above =
        std::ranges::count_if(values, [largest](double value) { return value > largest; });
    return above >= 20 && 2 * above > std::ssize(values) ? std::optional(largest) : std::nullopt;
}

ColumnKind kindOfNumbers(const std::vector<double>& values) {
    std::set<double> levels;
    Index present = 0;
    bool whole = true;
    for (const double value : values) {
        if (!std::isnan(value) && levels.size() <= mostLevels) {
            levels.insert(value);
        }
        present += std::isnan(value) ? 0 : 1;
        whole = whole && !(value > std::floor(value));
    }
    if (std::ranges::includes(std::array{0.0, 1.0}, levels)) {
        return ColumnKind::Flag;
    }
    if (levels.size() <= (whole ? mostLevels : 2) && present >= 5 * std::ssize(levels)) {
        return ColumnKind::Ordinal;
    }
    return whole ? ColumnKind::Whole : ColumnKind::Number;
}

std::vector<double> guessCodes(const std::vector<double>& values) {
    constexpr std::array usual{-99999.0, -9999.0, -999.0, -998.0,  -997.0,  -99.0,   -98.0,  -97.0,
                               -96.0,    -88.0,   -77.0,  -9.0,    -8.0,    -7.0,    -1.0,   77.0,
                               88.0,     95.0,    96.0,   97.0,    98.0,    99.0,    777.0,  888.0,
                               995.0,    996.0,   997.0,  998.0,   999.0,   7777.0,  8888.0, 9996.0,
                               9997.0,   9998.0,  9999.0, 99998.0, 99999.0, 999999.0};
    std::map<double, Index> suspects;
    Range rest{largestNumber, -largestNumber};
    for (const double value : values) {
        if (std::abs(value) < 1e6 && value == static_cast<int>(value) &&
            std::ranges::binary_search(usual, value)) {
            ++suspects[value];
        } else if (!std::isnan(value)) {
            rest = {std::min(rest.low, value), std::max(rest.high, value)};
        }
    }
    std::vector<double> codes;
    const double width = rest.high - rest.low;
    for (const auto& [value, count] : suspects) {
        // A scale that reaches −1 has that value too, but less often than 0.
        const bool belowZero =
            value < 0 && rest.low >= 0 &&
            (value < -1 || (rest.high >= 10 && count > std::ranges::count(values, 0)));
        if (width > 0 &&
            (value > rest.high + width || (value < -1 && value < rest.low - width) || belowZero)) {
            codes.push_back(value);
        }
    }
    // A value that occurs once may be an outlier, unless it stands beside another code.
    return std::ranges::any_of(codes, [&](double code) { return suspects[code] >= 2; })
               ? codes
               : std::vector<double>();
}

} // namespace ballast
