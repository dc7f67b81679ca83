#pragma once

namespace ballast {

/// Makes DejaVu Sans and Inter, which are part of the program, the fonts of those names, so that
/// figures and the window are the same on every machine. It needs a QGuiApplication.
void loadBuiltInFont();

} // namespace ballast
