#pragma once

#include "core/io/table.h"
#include "core/tables/reading.h"

// What a scene of format 3 left to be guessed, as it was guessed then. These rules must not change.
namespace ballast {

bool wasIdentifier(const Table& table, Index column);
/// None if no column looked like a label.
std::optional<Index> formerLabelOf(const Table& table, const Reading& reading);

} // namespace ballast
