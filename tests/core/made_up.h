#pragma once

#include "core/numeric/random.h"

#include <fmt/format.h>

#include <functional>
#include <string>
#include <vector>

namespace ballast::test {

/// A column of an invented table. Its cell may depend on the row and on the row's class.
struct MadeUpColumn {
    std::string name;
    std::function<std::string(Index row, bool minority, Random& random)> cell;
};

inline MadeUpColumn measurement(const std::string& name, double shift = 0) {
    return {name, [shift](Index, bool minority, Random& random) {
                return fmt::format("{:.4f}", random.normal() + (minority ? shift : 0));
            }};
}

/// Whole numbers from `low` on, whatever the class.
inline MadeUpColumn drawn(const std::string& name, Index low, Index count) {
    return {name,
            [=](Index, bool, Random& random) { return std::to_string(low + random.below(count)); }};
}

inline MadeUpColumn flag(const std::string& name, double share) {
    return {name,
            [share](Index, bool, Random& random) { return random.uniform() < share ? "1" : "0"; }};
}

inline MadeUpColumn byRow(const std::string& name, const std::function<std::string(Index)>& cell) {
    return {name, [cell](Index row, bool, Random&) { return cell(row); }};
}

inline MadeUpColumn label(const std::string& name) {
    return {name, [](Index, bool minority, Random&) { return minority ? "1" : "0"; }};
}

/// Runs of `repeats` rows share their class, of which every seventh is the minority.
inline std::string madeUp(Index rows, const std::vector<MadeUpColumn>& columns, Seed seed = 0,
                          Index repeats = 1) {
    std::string text;
    for (Index row = -1; row < rows; ++row) {
        Random random(seed, "made up", row + 1);
        for (const MadeUpColumn& column : columns) {
            text +=
                (row < 0 ? column.name : column.cell(row, row / repeats % 7 == 3, random)) + ',';
        }
        text.back() = '\n';
    }
    return text;
}

} // namespace ballast::test
