#pragma once

#include "ui/figure/renderer.h"
#include "ui/state/brush.h"
#include "ui/state/live_results.h"

#include <QTimer>
#include <QWidget>

namespace ballast {

/// Shows the live figure, and turns the mouse and keys on it into views and edits.
class PlotView : public QWidget {
    Q_OBJECT

public:
    PlotView(Document& document, const LiveResults& live);

    const Figure& figure() const { return renderer_.figure(); }
    const Layout& figureLayout() const { return renderer_.layout(); }
    /// The figure shows all that the results hold.
    bool isUpToDate() const { return !redraw_.isActive(); }

    void setTool(Tool tool);
    /// About the middle. A factor above 1 zooms in.
    void zoom(double factor);

signals:
    /// A new figure has been drawn.
    void redrawn();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void redraw();
    std::optional<Index> panelAt(QPointF position) const;
    ViewBox view() const;
    void zoomAbout(QPointF centre, double factor);
    void shiftView(const ViewBox& from, QPointF offset);

    Document& document_;
    const LiveResults& live_;
    Renderer renderer_;
    Style style_;
    Tool tool_ = Tool::Pan;
    QTimer redraw_;
    /// Runs out when work has taken long enough to say so.
    QTimer patience_;
    bool slow_ = false;

    /// The frame and the view as they were at the press.
    struct Drag {
        Frame frame;
        ViewBox view;
        QPointF start;
        Qt::MouseButton button;
    };
    std::optional<Drag> drag_;
    std::optional<Stroke> stroke_;
};

} // namespace ballast
