#pragma once

#include <QString>

#include <string_view>

namespace ballast {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

/// A tooltip that wraps and shows the text as it is. Qt would take "<b>" in a file for markup.
inline QString plainTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace ballast
