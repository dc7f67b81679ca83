#include "core/io/categories.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/io/case_folding.h"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <variant>

namespace ballast {
namespace {

using Identity = std::variant<double, std::string>;

Identity identityOf(std::string_view cell) {
    if (const std::optional<double> number = parseNumber(cell)) {
        return *number;
    }
    return folded(cell);
}

} // namespace

Index Categories::find(std::string_view name) const {
    const auto found = std::ranges::find(names, identityOf(name), identityOf);
    return found == names.end() ? -1 : found - names.begin();
}

Categories categoriesOf(const Cells& cells, bool keepsNa) {
    std::unordered_map<std::string_view, Index> uses;
    for (Index row = 0; row < cells.size(); ++row) {
        ++uses[cells[row]];
    }
    std::map<Identity, std::vector<std::string_view>> spellings;
    for (const auto& use : uses) {
        if (!isMissing(use.first) || (keepsNa && use.first == "NA")) {
            spellings[identityOf(use.first)].push_back(use.first);
        }
    }

    Categories categories;
    std::unordered_map<std::string_view, Index> indexOf;
    for (const auto& group : spellings) {
        const std::string_view commonest = std::ranges::max(
            group.second, {}, [&](std::string_view text) { return std::pair(uses[text], text); });
        categories.counts.push_back(0);
        for (const std::string_view spelling : group.second) {
            indexOf[spelling] = std::ssize(categories.names);
            categories.counts.back() += uses[spelling];
        }
        const double* const number = std::get_if<double>(&group.first);
        if (!number && group.second.size() > 1) {
            std::vector<std::string> all = transformed(group.second, inQuotes);
            std::ranges::sort(all);
            categories.merged.push_back(listed(all, 4));
        }
        categories.spellings.emplace_back(commonest);
        categories.names.push_back(number ? formatExact(*number) : std::string(commonest));
    }
    for (Index row = 0; row < cells.size(); ++row) {
        const auto found = indexOf.find(cells[row]);
        categories.ofRow.push_back(found == indexOf.end() ? -1 : found->second);
    }
    return categories;
}

} // namespace ballast
