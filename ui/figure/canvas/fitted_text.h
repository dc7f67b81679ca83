#pragma once

#include <QFont>
#include <QStringList>

namespace ballast {

// All text here may have mathematics marked in it.

double widthOfText(const QString& text, const QFont& font);

/// Cut short, with dots, if it is wider than that.
QString elided(const QString& text, const QFont& font, double width);

struct FittedText {
    QString text;
    QFont font;
    /// It did not fit even so, and ends in dots.
    bool cut = false;
};

/// The first of the wordings that fits the width, or else the last, shrunk by up to a third.
FittedText fitText(const QStringList& wordings, QFont font, double width);

/// Broken between words into lines of at most that width.
QStringList wrappedLines(const QString& text, const QFont& font, double width);

/// The items in at most that many lines, about as many to each.
QStringList inLines(const QStringList& items, qsizetype lines);

} // namespace ballast
