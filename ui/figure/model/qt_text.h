#pragma once

#include <QString>

#include <string_view>

namespace ballast {

/// For showing. Control characters from a file become spaces, since SVG cannot hold them.
inline QString qt(std::string_view text) {
    QString shown = QString::fromUtf8(text.data(), std::ssize(text));
    for (QChar& letter : shown) {
        const bool control = letter.category() == QChar::Other_Control && letter != '\n';
        letter = control || letter.isNonCharacter() ? ' ' : letter;
    }
    return shown;
}

/// At most `most` letters, of which the last is "…" if any were left out.
inline QString cutShort(const QString& text, qsizetype most) {
    return text.size() > most ? text.left(most - 1) + u'…' : text;
}

/// A tooltip that wraps and shows the text as it is. Qt would take "<b>" in a file for markup.
inline QString plainTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace ballast
