#pragma once

#include "core/base/key.h"

#include <map>
#include <optional>

namespace ballast {

/// Options as typed on the command line, by name without the dashes: "label", "method", "set".
/// One that may be repeated has several values, and a flag has an empty one.
using OptionValues = std::multimap<std::string, std::string>;

using OptionName = Key<std::string>;

/// The options that are read outside of their own row of the table.
namespace opt {
inline constexpr OptionName across{"across"};
inline constexpr OptionName against{"against"};
inline constexpr OptionName animate{"animate"};
inline constexpr OptionName caption{"caption"};
inline constexpr OptionName slider{"slider"};
inline constexpr OptionName folder{"folder"};
inline constexpr OptionName chart{"chart"};
inline constexpr OptionName classifier{"classifier"};
inline constexpr OptionName curves{"curves"};
inline constexpr OptionName embedData{"embed-data"};
inline constexpr OptionName folds{"folds"};
inline constexpr OptionName format{"format"};
inline constexpr OptionName grid{"grid"};
inline constexpr OptionName jobs{"jobs"};
inline constexpr OptionName json{"json"};
inline constexpr OptionName layout{"layout"};
inline constexpr OptionName method{"method"};
inline constexpr OptionName metric{"metric"};
inline constexpr OptionName minority{"minority"};
inline constexpr OptionName note{"note"};
inline constexpr OptionName output{"output"};
inline constexpr OptionName paper{"paper"};
inline constexpr OptionName paragraph{"paragraph"};
inline constexpr OptionName predictions{"predictions"};
inline constexpr OptionName provenance{"provenance"};
inline constexpr OptionName quiet{"quiet"};
inline constexpr OptionName report{"report"};
inline constexpr OptionName saveStyle{"save-style"};
inline constexpr OptionName set{"set"};
inline constexpr OptionName split{"split"};
inline constexpr OptionName style{"style"};
inline constexpr OptionName testData{"test-data"};
inline constexpr OptionName up{"up"};
inline constexpr OptionName verdict{"verdict"};
} // namespace opt

/// The value given last, if any.
std::optional<std::string> lastOf(const OptionValues& options, OptionName name);
/// Every value of an option that may be repeated.
std::vector<std::string> allOf(const OptionValues& options, OptionName name);
/// The comma-separated items of them all. In double quotes an item may hold commas. Throws
/// InputError if the option is given with none.
std::vector<std::string> itemsOf(const OptionValues& options, OptionName name);

} // namespace ballast
