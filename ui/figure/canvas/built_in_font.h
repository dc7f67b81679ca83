#pragma once

namespace ballast {

/// Makes DejaVu Sans, which is part of the program, the font of that name, so that figures are the
/// same on every machine. It needs a QGuiApplication.
void loadBuiltInFont();

} // namespace ballast
