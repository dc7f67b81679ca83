#pragma once

#include "ui/lessons/handout.h"
#include "ui/state/app_state.h"

class QWidget;

// Each asks for a file, and hands the writing to the state.
namespace ballast {

/// The active panel's resampled data, after a dialog has shown it.
void exportRows(AppState& state, QWidget& window);
/// The open lesson, as a PDF.
void exportHandout(AppState& state, QWidget& window, Solutions solutions);

} // namespace ballast
