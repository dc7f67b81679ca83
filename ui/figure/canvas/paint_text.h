#pragma once

#include <QLineF>
#include <QRectF>
#include <QStringList>

class QPainter;

// All of a figure's text is painted through these. It may have mathematics marked in it.
namespace ballast {

/// The part of a line that stays put, whatever its width turns out to be.
enum class Anchor { Left, Middle, Right };

/// A paint device that takes each line whole. Qt would hand it over in pieces, one to each script,
/// and in the order of the eye.
class TextSetter {
public:
    virtual ~TextSetter() = default;
    /// Otherwise mathematics comes to it as runs of plain letters.
    virtual bool setsMaths() const = 0;
    /// In the painter's font, pen and coordinates.
    virtual void setText(QPainter& painter, const QString& text, const QLineF& baseline,
                         Anchor anchor) = 0;
};

/// The middle of its capitals is level with `at`.
void paintText(QPainter& painter, const QString& text, QPointF at, Anchor anchor);

/// On one line, cut short if it must be.
void paintLine(QPainter& painter, const QString& text, const QRectF& rect, bool centred = false);

/// The first of the wordings that fits, in a smaller font if need be.
void paintCentred(QPainter& painter, const QStringList& wordings, const QRectF& rect);

/// The same, reading upward.
void paintUpright(QPainter& painter, const QStringList& wordings, const QRectF& rect);

} // namespace ballast
