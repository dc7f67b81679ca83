#pragma once

#include <QString>

#include <string>

class QLabel;

namespace ballast {

/// A lesson's text as HTML that is safe whoever wrote it. Of Markdown, only bold, italics, code and
/// lists are kept, with $mathematics$ and the words of `pointersOf`. The rest, with any HTML, link
/// or picture, becomes plain text.
QString lessonHtml(const std::string& text, bool isMarkdown = true);

/// The same, with a bold word in front: "Try".
QString lessonHtml(const QString& lead, const std::string& text, bool isMarkdown = true);

/// A label for such HTML. One in a box stands out from the text around it.
QLabel* lessonLabel(const QString& name, bool inBox = false);

} // namespace ballast
