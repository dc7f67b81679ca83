#include "core/options/option_values.h"

#include <algorithm>

namespace ballast {

std::vector<std::string> allOf(const OptionValues& options, OptionName name) {
    std::vector<std::string> values;
    const auto range = options.equal_range(name);
    std::transform(range.first, range.second, std::back_inserter(values),
                   [](const auto& entry) { return entry.second; });
    return values;
}

std::optional<std::string> lastOf(const OptionValues& options, OptionName name) {
    const std::vector<std::string> values = allOf(options, name);
    return values.empty() ? std::nullopt : std::optional(values.back());
}

std::vector<std::string> itemsOf(const OptionValues& options, OptionName name) {
    std::vector<std::string> items;
    for (const std::string& value : allOf(options, name)) {
        const bool quoted = value.size() > 1 && value.starts_with('"') && value.ends_with('"');
        std::ranges::copy(quoted ? std::vector{value.substr(1, value.size() - 2)}
                                 : split(value, ','),
                          std::back_inserter(items));
    }
    if (items.empty() && options.contains(name)) {
        throw InputError("--{} needs a value", name.name);
    }
    return items;
}

} // namespace ballast
