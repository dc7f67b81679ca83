#pragma once

#include "core/data/column_kind.h"

namespace ballast {

/// What a column of a table is taken for.
struct ColumnUse {
    /// As the user has it, who may have renamed it.
    std::string name{};
    ColumnKind kind = ColumnKind::Unused;
    /// How many of its cells are.
    Index missing = 0;
    /// The special codes that are kept apart from its quantities.
    std::vector<double> codes{};
    /// For an ordinal column of text: its values, lowest first.
    std::vector<std::string> order{};
    /// The group of dummies that it is in, if any.
    std::string group{};
};

struct IgnoredColumn {
    Index column = 0;
    std::string reason{};
};

} // namespace ballast
