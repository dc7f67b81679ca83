#include "ui/panes/component_form.h"

#include "core/results/panel_result.h"
#include "ui/controls/parameter_form.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/widgets.h"

namespace ballast {

ComponentForm::ComponentForm(Document& document, const LiveResults& live, Part part)
    : document_(document), live_(live), slot_{part},
      form_(new ParameterForm(
          document,
          [this](Scene& scene) -> Settings& {
              return scene.panels[document_.activePanel()].recipe[slot_].settings;
          },
          part)) {
    const QString name = part == Part::Metric ? "Distance" : "Classifier";
    choice_ = narrowComboBox(name.toLower(), name);
    for (const ComponentType* const type : typesFor(part)) {
        choice_->addItem(qt(type->name), qt(type->id));
        choice_->setItemData(choice_->count() - 1, plainTip(qt(type->summary)), Qt::ToolTipRole);
    }
    connect(choice_, &QComboBox::activated, this, [this](int index) {
        document_.editPanel(
            [&](Panel& panel) { panel.switchTo(slot_, typesFor(slot_.part)[index]->id); });
    });
    toAll_ = pushButton("Use in all panels", "Use in all panels",
                        "Gives every panel this " + name.toLower() + ", with its settings",
                        [this] { useInAllPanels(); });
    setLayout(vbox({hbox({{choice_, 1}, toAll_}), form_}, noMargins, 3));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    followSignal(live, &LiveResults::updated, this, &ComponentForm::refresh);
}

void ComponentForm::useInAllPanels() {
    // The button is about to be disabled, and the keyboard would fall to another pane.
    choice_->setFocus();
    document_.edit([this, chosen = document_.panel().recipe[slot_]](Scene& scene) {
        for (Panel& panel : scene.panels) {
            panel.switchTo(slot_, chosen.id);
            panel.recipe[slot_] = chosen;
        }
    });
}

void ComponentForm::refresh() {
    const Scene& scene = document_.scene();
    const Recipe& recipe = document_.panel().recipe;
    const bool offered = scene.lesson.offers(
        slot_.part == Part::Metric ? Control::MetricChoice : Control::ClassifierChoice);
    choice_->setVisible(offered);
    choice_->setCurrentIndex(choice_->findData(qt(recipe[slot_].id)));
    toAll_->setVisible(offered && scene.panels.size() > 1);
    toAll_->setEnabled(std::ranges::any_of(
        scene.panels, [&](const Panel& panel) { return panel.recipe[slot_] != recipe[slot_]; }));
    const SharedResult result = live_.lastResult(document_.activePanel());
    const bool fits = result && slot_.part == Part::Classifier &&
                      result->recipe.classifier.id == recipe.classifier.id;
    form_->showSettings(
        recipe.typeAt(slot_).parameters, recipe[slot_].settings,
        fits ? result->automaticOfClassifier() : Settings(), [&](const Parameter& parameter) {
            return slot_.part != Part::Classifier || !isDecisionParameter(parameter);
        });
}

} // namespace ballast
