#pragma once

#include "core/scene/scene.h"

// For a scene that is passed on to others.
namespace ballast {

/// Whether the table is one of the user's, and not a toy's or a canvas's.
bool isUsersTable(const SharedTable& table);

/// The same scene, with each table of the user's cut down to the columns that some part of the
/// scene uses: the label, the features, the groups, the order and the marks of synthetic rows.
/// Throws InputError if its data cannot be prepared.
Scene withColumnsInUse(Scene scene);

/// "200 rows of people.csv, with the columns weight, pulse, outcome". Empty if the scene has no
/// table of the user's.
std::string describeUsersTables(const Scene& scene);

} // namespace ballast
