#pragma once

#include <QFont>
#include <QLineF>
#include <QStringList>

// TeX's mathematics on one line, for the formats that have no TeX to set it.
namespace ballast {

/// Within a line of text, mathematics stands between these two. `qt` takes both out of all text
/// from files, so no data can be mistaken for it.
constexpr QChar mathsOpens(0xfdd0);
constexpr QChar mathsCloses(0xfdd1);

/// An author's text with its mathematics marked so. None if a $ or a brace has no partner.
std::optional<QString> withMaths(const QString& typed);

/// Text and the source of mathematics in turn, starting with text.
QStringList textAndMaths(const QString& marked);

/// Letters and rules, placed from the start of a baseline.
struct SetLine {
    struct Run {
        QString text;
        QPointF at{};
        /// Of the font's size.
        double scale = 1;
        bool italic = false;
        bool bold = false;
    };

    std::vector<Run> runs{};
    std::vector<QLineF> rules{};
    double width = 0;
    /// Commands that it does not know. They are set as they were typed.
    QStringList unknown{};

    /// Puts another at its end, scaled and then shifted. The width is left as it is.
    void place(const SetLine& other, QPointF shift = {}, double scale = 1);
    /// All the letters, with nothing raised or lowered.
    QString flat() const;
};

/// A line of marked text, in a font whose size is in pixels.
SetLine setLine(const QString& marked, const QFont& font);

QFont fontOf(const SetLine::Run& run, QFont font);

} // namespace ballast
