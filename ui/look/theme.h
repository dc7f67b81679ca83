#pragma once

#include "core/base/parameter.h"
#include "ui/figure/canvas/style.h"

#include <QIcon>

class QLabel;
class QScrollArea;
class QToolButton;

#include <functional>

namespace ballast {

/// Sets the application's name and look. Call once, before any window is made.
void setUpApplication();

struct Appearance {
    bool dark = false;
    /// While presenting, the height of the screen in pixels. Text and markers follow it.
    std::optional<int> presentingOn{};
    /// The user's own factor on the size of text.
    double textSize = 1;

    /// The two together.
    double scale() const;
};

Appearance appearance();
/// Restyles every window. The theme and the text's size are remembered for the next start.
void setAppearance(Appearance next);

/// How figures look on screen under the present appearance.
Style screenStyle();

/// A flat button whose name is its tooltip.
QToolButton* iconButton(const QString& icon, const QString& name,
                        const std::function<void()>& onClick = {});

/// One of resources/icons, in the colour of the text around it.
QIcon themedIcon(const QString& name);

/// Keeps the widget's font at that multiple of the application's.
void scaleFont(QWidget* widget, double scale, bool bold);

template <typename Widget>
Widget* withFont(Widget* widget, double scale, bool bold = false) {
    scaleFont(widget, scale, bold);
    return widget;
}

/// That many times the size of the application's text, in pixels.
int em(double count);

/// The colour of a main slider's symbol, and of its term in a formula. Invalid for other
/// parameters.
QColor tintOf(const Parameters& parameters, const std::string& key);

/// Lets a pane scroll up and down when it is short of room.
QScrollArea* scrolling(QWidget* pane);

/// A label that wraps and never takes its text for markup.
QLabel* plainLabel(const QString& text = {});

/// The same, smaller and paler, for remarks.
QLabel* remarkLabel(const QString& text = {});

} // namespace ballast
