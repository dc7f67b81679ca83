#pragma once

#include "ui/figure/page/page.h"
#include "ui/figure/paint/layout.h"

namespace ballast {

struct NoteLayout {
    /// Its place among the scene's notes.
    Index number = 0;
    QPointF tip;
    QRectF box;
    QStringList lines;
};

struct InsetLayout {
    /// The part of the panel that is magnified.
    QRectF part;
    Frame frame;
};

struct CellLayout {
    PanelLayout panel;
    Axes axes;
    std::optional<Axes> colourBar{};
    /// Without any that point outside the frame.
    std::vector<NoteLayout> notes{};
    std::optional<InsetLayout> inset{};
};

struct PlacedText {
    QString text;
    QRectF rect;
};

/// Where everything on a page goes. All frames have one size, and stand in line.
struct PageLayout {
    std::vector<CellLayout> cells{};
    std::vector<LegendEntry> legend{};
    /// Around those of its entries that lie within a frame.
    QRectF innerLegend{};
    /// The page's and the columns'.
    std::vector<PlacedText> headings{};
    std::vector<PlacedText> rowHeadings{};
    std::vector<PlacedText> footnote{};
    QRectF slider{};
};

PageLayout layOutPage(const Page& page);

// For these the page may have a height of 0, which leaves it open.

/// How many columns suit the page. With an open height, no frame is narrower than that many ems.
Index bestColumns(Page& page, double narrowest);
/// In units: the height at which the frames have the shape that suits them.
double naturalHeight(const Page& page);
bool leavesRoom(const Page& page);

} // namespace ballast
