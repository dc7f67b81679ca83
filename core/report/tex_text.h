#pragma once

#include "core/base/note.h"

#include <QStringList>

#include <optional>

// Text for LaTeX.
namespace ballast {

/// The digits and the minus sign as superscripts, in the order of "0123456789-".
inline constexpr QStringView superscripts = u"⁰¹²³⁴⁵⁶⁷⁸⁹⁻";

/// Plain text, such that LaTeX prints it as it stands. Control characters become spaces, and
/// letters that pdflatex lacks become question marks.
QString textForTex(const QString& text);

/// A warning that names those letters, if the text has any.
Notes warningsOnTex(const QString& text);

/// An author's mathematics, between $ signs. Letters such as ε become TeX's names for them.
QString mathsForTex(const QString& source);

/// Text and mathematics in turn, starting with text. "\$" is a dollar sign. None if a $ or a brace
/// within mathematics has no partner.
std::optional<QStringList> splitAtMaths(const QString& text);

} // namespace ballast
