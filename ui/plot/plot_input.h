#pragma once

#include "ui/figure/canvas/geometry.h"
#include "ui/plot/brush.h"
#include "ui/state/inspection.h"

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace ballast {

class PlotView;

/// Turns the mouse and the keys on the plot into views, edits and questions about points.
class PlotInput : public QObject {
    Q_OBJECT

public:
    PlotInput(PlotView& plot, Document& document, const LiveResults& live, Inspection& inspection);

    void setTool(Tool tool);
    /// Where classes are kept apart: the place of the one that the brush paints.
    void setBrushClass(std::optional<Index> place);
    /// About the middle. A factor above 1 zooms in.
    void zoom(double factor);

signals:
    /// By a double click on a panel's title.
    void fillToggled();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void endDrag();
    void turnWheel(const QWheelEvent& event);
    bool pressKey(const QKeyEvent& event);
    void beginStroke(const Frame& frame, QPointF start);

    std::optional<PanelPoint> pointAt(QPointF position) const;
    /// The result whose boundary a drag from here would move, or null.
    SharedResult boundaryAt(QPointF position) const;
    /// The middle of the prior that a drag from here would move.
    std::optional<QPointF> priorAt(QPointF position) const;
    void click(QPointF position);
    void hover(QPointF position);
    ViewBox view() const;
    void zoomAbout(QPointF centre, double factor);
    void shiftView(const ViewBox& from, QPointF offset);

    PlotView& plot_;
    Document& document_;
    const LiveResults& live_;
    Inspection& inspection_;
    Tool tool_ = Tool::Pan;
    std::optional<Index> brushClass_;

    /// The frame and the view as they were at the press.
    struct Drag {
        Frame frame;
        ViewBox view;
        QPointF start;
        Qt::MouseButton button;
        bool moved = false;
        /// Set if the drag moves this result's boundary, which is one step of history.
        SharedResult boundaryOf{};
        /// Set if it moves the prior, likewise: where its middle was.
        std::optional<QPointF> prior{};

        bool edits() const { return boundaryOf || prior; }
    };
    std::optional<Drag> drag_;
    std::optional<Stroke> stroke_;
};

} // namespace ballast
