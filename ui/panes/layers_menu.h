#pragma once

#include "ui/state/document.h"

class QMenu;

namespace ballast {

/// A switch for each layer that the scene can have, and the choice of the scores beneath the
/// panels. It stays open while they are switched.
QMenu* makeLayersMenu(Document& document);

} // namespace ballast
