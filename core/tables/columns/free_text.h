#pragma once

#include "core/io/table.h"

// What tells of one person, and is no category. As categories such cells would be copied into
// synthetic rows and onto charts.
namespace ballast {

/// Whether a column of words holds what people wrote, or their names and addresses.
bool isFreeText(const Column& column);

/// Whether a column of whole numbers holds telephone numbers, post codes or the like.
bool holdsPersonalNumbers(const Column& column);

/// Whether the column has many values, nearly each of which occurs in just one of the groups.
bool isParticularTo(const Cells& groups, const Column& column);

} // namespace ballast
