#pragma once

class QStyle;

namespace ballast {

/// One look for buttons, boxes and sliders, with a focus that can be seen.
QStyle* makeWidgetStyle();

/// A property of a text box. It then has a frame only under the mouse, or with the focus.
inline constexpr const char* quietBox = "quiet";

} // namespace ballast
