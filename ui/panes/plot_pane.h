#pragma once

#include "ui/state/app_state.h"

#include <QWidget>

class QFrame;

namespace ballast {

class PaintTools;
class PlotInput;
class PlotView;

/// The plot, with what floats above it: the painting tools, and the story of the selected point.
class PlotPane : public QWidget {
public:
    explicit PlotPane(AppState& state);

    PlotView& view() const { return *view_; }
    PlotInput& input() const { return *input_; }
    PaintTools& tools() const { return *tools_; }
    /// Not while a chart tells the story instead.
    void allowCard(bool allowed);

private:
    void placeCard();

    const AppState& state_;
    PlotView* view_;
    PlotInput* input_;
    PaintTools* tools_;
    QFrame* card_;
    bool allowsCard_ = true;
};

} // namespace ballast
