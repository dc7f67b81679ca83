#include "ui/controls/parameter_form.h"

#include "core/scene/steps.h"
#include "ui/controls/widgets.h"

namespace ballast {

ParameterForm::ParameterForm(Document& document, Locate locate, std::optional<Part> part)
    : document_(document), locate_(std::move(locate)), part_(part),
      more_(checkable(toolButton("more-settings", "More settings", {}, {}))) {
    setLayout(vbox({more_}, noMargins, 1));
    more_->setAutoRaise(true);
    more_->hide();
    connect(more_, &QToolButton::toggled, this, [this](bool open) {
        std::ranges::for_each(folded_, [open](QWidget* control) { control->setVisible(open); });
    });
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
        auto* const control =
            controls_.emplace_back(new ParameterControl(document_, parameter, store));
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
    layout()->removeWidget(more_);
    layout()->addWidget(more_);
    setTabOrder(previous, more_);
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
    folded_.clear();
    for (ParameterControl* const control : controls_) {
        const Parameter& parameter = control->parameter();
        const std::string& key = parameter.key;
        const bool offered = arguments.affects(parameter) && (!hasEffect || hasEffect(parameter)) &&
                             (!part_ || lesson.offers(*part_, parameter));
        // A lesson that names its controls wants them seen.
        const bool folds = offered && parameter.advanced && !settings.contains(key) &&
                           !(lesson.controls &&
                             lesson.shows(controlNameOf(part_.value_or(Part::Step), parameter)));
        if (folds) {
            folded_.push_back(control);
        }
        control->setVisible(offered && (!folds || more_->isChecked()));
        control->setHome(home.contains(key) ? std::optional(home.at(key)) : std::nullopt);
        control->showValue(
            settings.contains(key) ? std::optional(settings.at(key)) : std::nullopt,
            automatic.contains(key) ? std::optional(std::get<double>(automatic.at(key)))
                                    : std::nullopt,
            chosenMultiples.contains(key) ? factorOf(chosenMultiples.at(key)).value_or(1) : 1);
    }
    more_->setVisible(!folded_.empty());
}

} // namespace ballast
