#pragma once

#include "ui/plot/brush.h"
#include "ui/state/live_results.h"

#include <QFrame>

class QActionGroup;
class QToolButton;

namespace ballast {

class ClassBrushes;
class PlotInput;

/// The tools that work on the plot. They stay folded behind one button until they are wanted.
class PaintTools : public QFrame {
public:
    PaintTools(PlotInput& input, const LiveResults& live);

    /// With their keys, for a menu.
    QList<QAction*> tools() const;
    void use(Tool tool);
    /// Back to panning.
    void fold();
    /// Otherwise even its one button waits until a tool's key is pressed.
    void offer(bool offered);

private:
    void follow();

    PlotInput& input_;
    const LiveResults& live_;
    QActionGroup* tools_;
    QToolButton* unfold_;
    QWidget* buttons_;
    ClassBrushes* brushes_;
    bool offered_ = true;
};

} // namespace ballast
