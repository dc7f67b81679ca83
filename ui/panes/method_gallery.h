#pragma once

#include "core/scene/presets.h"
#include "ui/state/live_results.h"

class QWidget;

namespace ballast {

/// Shows every method by family, each with a thumbnail on the open data, to choose that step of the
/// active panel. One past the last adds a step.
void openMethodGallery(Document& document, const LiveResults& live, Index step, QWidget* parent);

/// Gives each method of the family a panel.
void compareFamily(const MethodFamily& family, Document& document,
                   const SharedWorkspace& workspace);

} // namespace ballast
