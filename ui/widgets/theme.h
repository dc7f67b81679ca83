#pragma once

#include "ui/figure/style.h"

#include <QIcon>

class QLabel;

namespace ballast {

/// Sets the application's name and look. Call once, before any window is made.
void setUpApplication();

/// One of resources/icons, in the colour of the text around it.
QIcon themedIcon(const QString& name);

/// A label that wraps and never takes its text for markup.
QLabel* plainLabel(const QString& text = {});

/// The same, smaller and paler, for remarks.
QLabel* remarkLabel(const QString& text = {});

} // namespace ballast
