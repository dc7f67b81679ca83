#pragma once

#include "ui/controls/parameter_control.h"

namespace ballast {

/// A control for each of a list of parameters, showing only those that have an effect.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    /// Finds, in a scene, the settings that the form edits.
    using Locate = std::function<Settings&(Scene&)>;

    /// A form with no `part` is not for exploring: it has no play buttons, and no lesson hides its
    /// controls. A toy's count as those of a step.
    ParameterForm(Document& document, Locate locate, std::optional<Part> part = Part::Step);

    /// The list must outlive the form. Controls are made anew when another list is given.
    void showSettings(const Parameters& parameters, const Settings& settings,
                      const Settings& automatic = {},
                      const std::function<bool(const Parameter&)>& hasEffect = {},
                      const Settings& chosenMultiples = {});

    /// Those that are on show.
    std::vector<ParameterControl*> shownControls() const;

private:
    void makeControls(const Parameters& parameters);

    Document& document_;
    Locate locate_;
    std::optional<Part> part_;
    const Parameters* parameters_ = nullptr;
    std::vector<ParameterControl*> controls_;
};

} // namespace ballast
