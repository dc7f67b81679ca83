#pragma once

#include "ui/figure/canvas/style.h"
#include "ui/state/app_state.h"

#include <QPointer>
#include <QTimer>

namespace ballast {

class ParameterForm;

/// Keeps the pictures at the ends of a form's sliders up with the data and the other settings. It
/// waits until all else is done.
class SliderEnds : public QObject {
public:
    /// The form, which owns it, edits the active step.
    SliderEnds(const AppState& state, ParameterForm& form);

    /// Looks again, once the user has paused.
    void follow();

private:
    /// With the slider at either end.
    using Subject = std::tuple<SharedWorkspace, std::array<Recipe, 2>, Seed, Style>;

    void drawNext();

    const AppState& state_;
    ParameterForm& form_;
    QTimer delay_;
    Job drawing_;
    /// By key, for the controls there are now.
    std::map<std::string, std::pair<QPointer<QWidget>, Subject>> drawn_;
};

} // namespace ballast
