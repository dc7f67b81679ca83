#pragma once

#include "ui/figure/paint/renderer.h"
#include "ui/plot/figure_cache.h"
#include "ui/plot/plot_additions.h"
#include "ui/state/assessments.h"
#include "ui/state/inspection.h"

#include <QTimer>
#include <QWidget>

namespace ballast {

/// Shows the live figure. PlotInput gives it the mouse and the keys. A figure of many points is
/// built and painted off the GUI thread.
class PlotView : public QWidget {
    Q_OBJECT

public:
    PlotView(const Document& document, const LiveResults& live, const Assessments& assessments,
             const Inspection& inspection);

    const Figure& figure() const { return renderer_.figure(); }
    const Layout& figureLayout() const { return renderer_.layout(); }
    /// The figure shows all that the results hold.
    bool isUpToDate() const { return !redraw_.isActive() && !drawing_.isRunning(); }

    /// Gives all the room to the active panel.
    void showAlone(bool alone);
    /// One panel fills the plot.
    bool showsOne() const { return alone_ || document_.scene().panels.size() == 1; }
    /// A table's own columns always have them.
    void showAxes(bool shown);
    /// Keeps the layer's label, and its room, while it is hidden.
    void keepLabelOf(Layer layer) { keptLabels_.insert(layer); }
    const DirectLabel* labelAt(QPointF position) const;
    /// The scene's panel at a position, by its frame or its title.
    std::optional<Index> panelAt(QPointF position) const;
    /// That of the first panel on show, if this one is not.
    const Frame& frameOf(Index panel) const;

    /// Marks the middle of the view, where the keyboard paints.
    void showSight(bool shown);

signals:
    /// A new figure has been drawn.
    void redrawn();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// What one figure leaves for the next.
    struct Workshop {
        FigureCache figures;
        PanelImages images;
    };

    FigureSources sources() const;
    PlotAdditions additions() const;
    std::set<Layer> struckOut() const;
    bool isCrowded() const;
    void redraw();
    void present(Figure figure, Index firstShown, const Style& style, PaintedPanels painted = {});

    const Document& document_;
    const LiveResults& live_;
    const Assessments& assessments_;
    const Inspection& inspection_;
    std::shared_ptr<Workshop> workshop_ = std::make_shared<Workshop>();
    Job drawing_;
    /// Something has changed since that job began.
    bool outdated_ = false;
    Renderer renderer_;
    QTimer redraw_;
    /// Runs out when work has taken long enough to say so.
    QTimer patience_;
    bool slow_ = false;
    bool sight_ = false;
    bool alone_ = false;
    bool axes_ = false;
    std::set<Layer> keptLabels_;
    /// The scene's number for the first panel on show.
    Index firstShown_ = 0;
};

} // namespace ballast
