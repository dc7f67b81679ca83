#include "core/features/dummy_groups.h"

#include "core/base/lists.h"
#include "core/base/text.h"

#include <algorithm>

namespace ballast {
namespace {

/// What the names start with, such as "site", or failing that a list of them.
std::string groupName(const std::vector<std::string>& names) {
    std::string start = names[0];
    for (const std::string& name : names) {
        start.erase(std::ranges::mismatch(start, name).in1, start.end());
    }
    const std::size_t end = start.find_last_of("_=.: -");
    return end == 0 || end == std::string::npos ? listed(names, 2) : start.substr(0, end);
}

bool isPlainFlag(const Field& field, const FeatureColumns& columns) {
    return field.kind == ColumnKind::Flag && !columns.features[field.features[0]].category;
}

/// The flags from this field on that make a group. Empty if they make none.
Indices runFrom(std::size_t first, const FeatureColumns& columns) {
    Indices flags;
    std::vector<double> set(columns.values[0].size());
    for (std::size_t i = first;
         i < columns.fields.size() && isPlainFlag(columns.fields[i], columns); ++i) {
        flags.push_back(columns.fields[i].features[0]);
        std::ranges::transform(set, columns.values[flags.back()], set.begin(), std::plus());
        if (!std::ranges::all_of(set, [](double count) { return count <= 1; })) {
            break;
        }
        if (flags.size() > 1 && !contains(set, 0)) {
            return flags;
        }
    }
    return {};
}

} // namespace

void groupAsDummies(const Indices& flags, FeatureColumns& columns) {
    const auto names = transformed(flags, [&](Index flag) { return columns.features[flag].name; });
    const auto isMember = [&](const Field& field) { return contains(flags, field.features[0]); };
    const Index place = std::ranges::find_if(columns.fields, isMember) - columns.fields.begin();
    std::erase_if(columns.fields, isMember);
    columns.fields.insert(columns.fields.begin() + place,
                          {groupName(names), ColumnKind::Nominal, flags, 0});
    for (const Index flag : flags) {
        columns.columns[columns.features[flag].column].group = groupName(names);
    }
    columns.notes.push_back(
        Note::info("the columns {} are dummies: each row has exactly one set", listed(names, 4)));
}

void groupRunsOfDummies(FeatureColumns& columns) {
    for (std::size_t first = 0; first < columns.fields.size(); ++first) {
        if (const Indices flags = runFrom(first, columns); !flags.empty()) {
            groupAsDummies(flags, columns);
        }
    }
}

} // namespace ballast
