#pragma once

#include "ui/figure/page/page_layout.h"

namespace ballast {

/// What a press on a page takes hold of.
enum class NoteTool { Move, NewNote, NewInset };

/// A drag that places or moves a note or the inset. Positions are in the page's units.
class NoteDrag {
public:
    /// None if there is nothing to take hold of within `reach` of the position.
    static std::optional<NoteDrag> from(NoteTool tool, QPointF position, double reach,
                                        const Page& page, const PageLayout& layout,
                                        const FigureSettings& settings);

    /// The settings as they were at the press, with the drag taken that far.
    FigureSettings to(QPointF position) const;
    Qt::CursorShape cursor() const;

private:
    enum class Grip { NewNote, Text, Tip, NewInset, InsetFrame, InsetCorner, InsetPart };

    NoteDrag(const CellLayout& cell, QPointF start, double reach, FigureSettings settings)
        : cell_(cell), start_(start), reach_(reach), settings_(std::move(settings)) {}

    bool takeHold();
    Spot spotAt(QPointF position) const;
    ViewBox boxOf(const QRectF& rect) const;
    void moveInset(QPointF position, FigureSettings& settings) const;

    CellLayout cell_;
    QPointF start_;
    double reach_;
    FigureSettings settings_;
    Grip grip_ = Grip::NewInset;
    NoteLayout note_{};
};

} // namespace ballast
