#pragma once

#include "ui/state/document.h"

class QWidget;

namespace ballast {

/// A switch for each layer that the scene can have, and the choice of the scores beneath the
/// panels.
QWidget* makeLayersTab(Document& document);

} // namespace ballast
