#include "core/io/categories.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/io/case_folding.h"

#include <algorithm>
#include <span>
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
    struct Spelling {
        std::string_view text;
        Index uses = 0;
    };
    std::vector<Spelling> spellings;
    std::unordered_map<std::string_view, Index> places;
    Categories categories;
    for (Index row = 0; row < cells.size(); ++row) {
        const auto found = places.try_emplace(cells[row], std::ssize(spellings));
        if (found.second) {
            spellings.push_back({cells[row]});
        }
        ++spellings[categories.ofRow.emplace_back(found.first->second)].uses;
    }
    std::vector<std::pair<Identity, Index>> ranked;
    for (Index place = 0; place < std::ssize(spellings); ++place) {
        if (const std::string_view text = spellings[place].text;
            !isMissing(text) || (keepsNa && text == "NA")) {
            ranked.emplace_back(identityOf(text), place);
        }
    }
    std::ranges::sort(ranked);

    Indices ofSpelling(spellings.size(), -1);
    for (auto first = ranked.begin(); first != ranked.end();) {
        const std::span group(first, std::find_if(first, ranked.end(), [&](const auto& other) {
                                  return other.first != first->first;
                              }));
        std::pair<Index, std::string_view> commonest;
        categories.counts.push_back(0);
        for (const auto& entry : group) {
            const Spelling& spelling = spellings[entry.second];
            commonest = std::max(commonest, {spelling.uses, spelling.text});
            ofSpelling[entry.second] = std::ssize(categories.names);
            categories.counts.back() += spelling.uses;
        }
        const double* const number = std::get_if<double>(&first->first);
        if (!number && group.size() > 1) {
            std::vector<std::string> all = transformed(
                group, [&](const auto& entry) { return inQuotes(spellings[entry.second].text); });
            std::ranges::sort(all);
            categories.merged.push_back(listed(all, 4));
        }
        categories.spellings.emplace_back(commonest.second);
        categories.names.push_back(number ? formatExact(*number) : std::string(commonest.second));
        first += std::ssize(group);
    }
    categories.ofRow = picked(ofSpelling, categories.ofRow);
    return categories;
}

} // namespace ballast
