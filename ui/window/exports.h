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
/// The same as a web page, after telling what a page cannot do.
void exportLessonPage(AppState& state, QWidget& window);
/// Asks for a folder of answers to the open lesson, and writes the marks.
void exportMarks(AppState& state, QWidget& window);

} // namespace ballast
