#pragma once

#include "core/scene/setup.h"

namespace ballast {

/// Keeps the table in the setup's data, and returns the step that takes its rows. Throws InputError
/// past the limit.
Component keepGivenTable(SharedTable table, Setup& setup);

/// Lets go of the given tables that no panel takes, and of the panels whose table has gone.
void tidyGivenTables(Setup& setup);

} // namespace ballast
