#include "ui/panes/recipe_pane.h"

#include "core/base/lists.h"
#include "core/pipeline/catalogue.h"
#include "core/results/panel_result.h"
#include "core/scene/presets.h"
#include "ui/controls/offer_row.h"
#include "ui/controls/parameter_form.h"
#include "ui/controls/theme.h"
#include "ui/controls/widgets.h"
#include "ui/figure/model/captions.h"
#include "ui/figure/model/qt_text.h"
#include "ui/panes/component_form.h"
#include "ui/panes/layers_tab.h"
#include "ui/panes/section.h"
#include "ui/panes/step_picker.h"

#include <QLabel>
#include <QScrollArea>
#include <QTabWidget>
#include <QTextBrowser>

namespace ballast {
namespace {

const Parameters& decisionParametersOf(const Component& classifier) {
    static const std::array lists{decisionParameters(ScoreKind::Margin),
                                  decisionParameters(ScoreKind::LogOdds)};
    return lists.at(findClassifier(classifier.id).traits.scores == ScoreKind::Margin ? 0 : 1);
}

/// As rich text: the idea, formula, parameters, weakness and source of one step, of the metric and
/// of the classifier. It leaves out what the lesson hides.
QString cardText(const Recipe& recipe, Slot step, const Lesson& lesson) {
    QString html;
    const auto add = [&](const std::string& heading, const std::string& text,
                         const char* style = "") {
        if (!text.empty()) {
            html += QString("<p style='margin: 0 0 6px 0; %1'><b>%2</b> %3</p>")
                        .arg(style, qt(heading).toHtmlEscaped(),
                             qt(text).toHtmlEscaped().replace('\n', "<br>"));
        }
    };
    const auto addCard = [&](Slot slot) {
        const ComponentType& type = recipe.typeAt(slot);
        html += html.isEmpty() ? "" : "<hr>";
        add("", type.card.idea);
        add("", type.card.formula, "font-style: italic");
        add("When it fails.", type.card.weakness);
        for (const Parameter& parameter : type.parameters) {
            const bool shown = lesson.offers(slot.part, parameter);
            add(parameter.label + '.', shown ? parameter.help : "");
        }
        add("Source.", type.card.citation);
    };
    const bool resamples = findSampler(recipe[step].id).run != nullptr;
    if (resamples ||
        !(recipe.learnsMetric() || findClassifier(recipe.classifier.id).traits.resamples)) {
        addCard(step);
    }
    if (recipe.learnsMetric()) {
        addCard({Part::Metric});
    }
    if (lesson.offers(Control::Tabs) || (!resamples && !recipe.learnsMetric())) {
        addCard({Part::Classifier});
    }
    return html;
}

} // namespace

RecipePane::RecipePane(Document& document, const LiveResults& live)
    : document_(document), live_(live), card_(named(new QTextBrowser, "card", "About the method")),
      tabs_(new QTabWidget),
      parameters_(new ParameterForm(document,
                                    [this](Scene& scene) -> Settings& {
                                        Recipe& recipe =
                                            scene.panels[document_.activePanel()].recipe;
                                        return recipe.steps[document_.activeStep()].settings;
                                    })),
      decision_(new ParameterForm(
          document,
          [this](Scene& scene) -> Settings& {
              return scene.panels[document_.activePanel()].recipe.classifier.settings;
          },
          Part::Classifier)),
      notes_(remarkLabel()), remedies_(new OfferRow) {
    steps_ = new Section(1, "Resample", makeSteps());
    distance_ = new Section(2, "Distance", new ComponentForm(document, live, Part::Metric));
    classifier_ = new Section(3, "Classifier", new ComponentForm(document, live, Part::Classifier));
    threshold_ = new Section(4, "Threshold", decision_);
    steps_->unfold();
    setLayout(
        vbox({steps_, distance_, classifier_, threshold_, {tabs_, 1}, spacer}, {8, 0, 8, 4}, 2));

    tabs_->setAccessibleName("About the method, and the layers");
    tabs_->addTab(card_, "About");
    tabs_->addTab(scrolling(makeLayersTab(document)), "Layers");
    // The tabs take whatever room the sections leave.
    tabs_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    tabs_->setMinimumHeight(3 * fontMetrics().height());
    card_->setFrameShape(QFrame::NoFrame);

    followSignal(live, &LiveResults::updated, this, &RecipePane::refresh);
}

void RecipePane::showClassifier() {
    classifier_->unfold();
}

void RecipePane::showThreshold() {
    if (!document_.scene().lesson.controls) {
        threshold_->unfold();
    }
}

QWidget* RecipePane::makeSteps() {
    notes_->setObjectName("notes");
    notes_->setMinimumWidth(1);
    notes_->setMargin(3);
    notes_->setAutoFillBackground(true);
    notes_->setBackgroundRole(QPalette::Base);
    notes_->setForegroundRole(QPalette::Text);
    remedies_->setObjectName("remedies");
    remedies_->setToolTip("Fixes what the note above describes");
    remedies_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return widgetWith(vbox(
        {new StepPicker(document_, live_), parameters_, notes_, remedies_, makeOverlayChoice()},
        {0, 0, 0, 2}, 4));
}

void RecipePane::showNotes(const SharedResult& result) {
    QStringList notes;
    if (const QString error = live_.error(document_.activePanel()); !error.isEmpty()) {
        notes << "⚠ " + error;
    }
    for (const Note& note : result ? result->allNotes(document_.panel().threshold()) : Notes()) {
        notes << "⚠ " + qt(note.text);
    }
    notes_->setText(notes.join('\n'));
    // A lesson says itself what there is to see, and the badge still has the notes.
    notes_->setVisible(!notes.isEmpty() && !document_.scene().lesson.controls);
}

void RecipePane::showDecision(const Recipe& recipe, const SharedResult& result) {
    const bool hasThreshold = !result || result->decision.hasThreshold;
    const bool fits = result && result->recipe.classifier.id == recipe.classifier.id;
    decision_->showSettings(decisionParametersOf(recipe.classifier), recipe.classifier.settings,
                            fits ? result->automaticOfClassifier() : Settings(),
                            [=](const Parameter& /*parameter*/) { return hasThreshold; });
    const std::string changes =
        result ? joined(describeVerdicts(*result, document_.panel().threshold())) : "";
    const QString usual = hasThreshold ? "The classifier's own" : "Highest score wins";
    threshold_->setSummary(changes.empty() ? usual : qt(changes).remove("threshold = "));
}

QWidget* RecipePane::makeOverlayChoice() {
    overlay_ = narrowComboBox("overlay", "Overlay");
    overlay_->setToolTip(plainTip("Draws what a step or the SVM worked out for each point."));
    connect(overlay_, &QComboBox::activated, this, [this](int index) {
        const std::string name = overlay_->itemData(index).toString().toStdString();
        document_.editPanel([&](Panel& panel) { panel.overlay = name; });
    });
    return widgetWith(hbox({{new QLabel("Overlay"), 2}, {overlay_, 3}}, noMargins, 4));
}

void RecipePane::showOverlays(const Panel& panel, const SharedResult& result) {
    QStringList names{""};
    for (std::size_t i = 0; result && i < result->quantities.size(); ++i) {
        names << qt(result->quantities[i].name);
    }
    names.removeDuplicates();
    if (overlay_->property("names") != names) {
        overlay_->setProperty("names", names);
        overlay_->clear();
        for (const QString& name : names) {
            overlay_->addItem(name.isEmpty() ? "Hidden" : qt(capitalised(name.toStdString())),
                              name);
        }
    }
    overlay_->setCurrentIndex(std::max(0, overlay_->findData(qt(panel.overlay))));
}

void RecipePane::showRemedies(const Notes& notes) {
    std::vector<Remedy> remedies;
    for (const Note& note : notes) {
        std::ranges::copy_if(note.remedies, std::back_inserter(remedies),
                             [&](const Remedy& one) { return !contains(remedies, one); });
    }
    const Slot active{Part::Step, document_.activeStep()};
    const Parameters& parameters = document_.panel().recipe.typeAt(active).parameters;
    std::vector<Offer> offers;
    for (const Remedy& remedy : remedies) {
        const auto apply = [active, &parameters, remedy](Panel& panel) {
            for (const auto& [key, value] : remedy.changes) {
                assign(panel.recipe[active].settings, *findParameter(parameters, key), value);
            }
        };
        // Two fit, and those of the first note come first.
        if (offers.size() < 2 && !document_.scene().lesson.controls) {
            offers.push_back({qt(remedy.label), [this, apply] { document_.editPanel(apply); }});
        }
    }
    remedies_->showOffers(std::move(offers));
}

void RecipePane::showCard(const Panel& panel, const Lesson& lesson) {
    // This runs on every frame of a drag.
    const Recipe& recipe = panel.recipe;
    const Slot active{Part::Step, document_.activeStep()};
    const auto last = std::exchange(
        cardFor_, {{recipe.method(), recipe[active].id, recipe.metric.id, recipe.classifier.id},
                   lesson.controls});
    if (last == cardFor_) {
        return;
    }
    card_->setHtml(cardText(recipe, active, lesson));
    tabs_->setVisible(lesson.offers(Control::Tabs));
    for (Section* const section : {steps_, distance_, classifier_, threshold_}) {
        section->setBare(lesson.controls.has_value());
    }
    steps_->setSummary(qt(nameOf({.steps = recipe.steps})));
    distance_->setSummary(qt(recipe.typeAt({Part::Metric}).name));
    classifier_->setSummary(qt(recipe.typeAt({Part::Classifier}).name));
    // That is where its sliders are.
    if (loneEnsembleOf(panel) && !lesson.controls) {
        showClassifier();
    }
}

void RecipePane::refresh() {
    const Scene& scene = document_.scene();
    const Panel& panel = document_.panel();
    showCard(panel, scene.lesson);
    overlay_->parentWidget()->setVisible(scene.lesson.offers(Control::Overlay));

    const Slot active{Part::Step, document_.activeStep()};
    const SharedResult result = live_.lastResult(document_.activePanel());
    const bool fits = result && result->recipe.method() == panel.recipe.method();
    // A count takes the place of the amount.
    const auto hasEffect = [&](const Parameter& parameter) {
        return parameter.key != ratioKey.name || !result ||
               findSampler(panel.recipe[active].id).traits.effect != Effect::Adds ||
               std::ranges::none_of(
                   result->workspace->working.growth, [&](const auto& entry) -> bool {
                       return result->workspace->working.minorityClasses[entry.first];
                   });
    };
    parameters_->showSettings(panel.recipe.typeAt(active).parameters, panel.recipe[active].settings,
                              fits ? result->resampling.steps[active.step].automatic : Settings(),
                              hasEffect,
                              fits ? result->resampling.steps[active.step].adjusted : Settings());
    showRemedies(fits ? result->resampling.steps[active.step].notes : Notes());
    showNotes(result);
    showOverlays(panel, result);
    showDecision(panel.recipe, result);
}

} // namespace ballast
