#include "ui/controls/parameter_form.h"

#include "core/base/lists.h"
#include "core/scene/lessons/steps.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

namespace ballast {

ParameterForm::ParameterForm(Document& document, Locate locate, std::optional<Part> part)
    : document_(document), locate_(std::move(locate)), part_(part) {
    setLayout(vbox({}, noMargins, 1));
}

void ParameterForm::makeControls(const Parameters& parameters) {
    for (ParameterControl* const control : std::exchange(controls_, {})) {
        // The keyboard must not fall to the next box along, where a tool's key would be a digit.
        if (control->isAncestorOf(window()->focusWidget())) {
            window()->focusWidget()->clearFocus();
        }
        control->hide();
        control->setParent(nullptr);
        control->deleteLater();
    }
    QWidget* previous = this;
    for (const Parameter& parameter : parameters) {
        const auto store = [this, &parameter,
                            list = &parameters](Scene& scene, const std::optional<Value>& value) {
            // A box that loses the focus as it is replaced speaks for a method that has gone.
            if (list == parameters_) {
                assign(locate_(scene), parameter, value);
            }
        };
        auto* const control = controls_.emplace_back(
            new ParameterControl(document_, parameter, store, tintOf(parameters, parameter.key)));
        layout()->addWidget(control);
        if (!part_) {
            control->hidePlayButton();
        }
        // New widgets would otherwise come last of all in the order of the Tab key.
        for (QWidget* const input : control->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (input->focusPolicy() != Qt::NoFocus) {
                setTabOrder(std::exchange(previous, input), input);
            }
        }
    }
}

void ParameterForm::showSettings(const Parameters& parameters, const Settings& settings,
                                 const Settings& automatic,
                                 const std::function<bool(const Parameter&)>& hasEffect,
                                 const Settings& chosenMultiples) {
    if (std::exchange(parameters_, &parameters) != &parameters) {
        makeControls(parameters);
    }
    const Arguments arguments(parameters, settings);
    const Lesson& lesson = document_.scene().lesson;
    Settings home;
    if (lesson.current() && lesson.current()->setup && !controls_.empty()) {
        Scene asTheStepHasIt = withStepSettings(document_.scene());
        home = locate_(asTheStepHasIt);
    }

    for (ParameterControl* const control : controls_) {
        const Parameter& parameter = control->parameter();
        const std::string& key = parameter.key;
        const bool offered = arguments.affects(parameter) && (!hasEffect || hasEffect(parameter)) &&
                             (!part_ || lesson.offers(*part_, parameter));
        control->setVisible(offered);
        if (!offered) {
            continue;
        }
        control->setHome(home.contains(key) ? std::optional(home.at(key)) : std::nullopt);
        control->showValue(
            settings.contains(key) ? std::optional(settings.at(key)) : std::nullopt,
            automatic.contains(key) ? std::optional(std::get<double>(automatic.at(key)))
                                    : std::nullopt,
            chosenMultiples.contains(key) ? factorOf(chosenMultiples.at(key)).value_or(1) : 1);
    }
}

std::vector<ParameterControl*> ParameterForm::shownControls() const {
    return keptIf(controls_, [](const ParameterControl* control) { return !control->isHidden(); });
}

} // namespace ballast
