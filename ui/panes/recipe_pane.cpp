#include "ui/panes/recipe_pane.h"

#include "core/base/lists.h"
#include "core/pipeline/catalogue.h"
#include "core/results/panel_result.h"
#include "core/results/stages.h"
#include "core/scene/presets.h"
#include "ui/controls/offer_row.h"
#include "ui/controls/parameter_control.h"
#include "ui/controls/parameter_form.h"
#include "ui/figure/model/captions.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/panes/chain_list.h"
#include "ui/panes/component_form.h"
#include "ui/panes/method_heading.h"
#include "ui/panes/section.h"
#include "ui/panes/slider_ends.h"

#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QScrollArea>
#include <fmt/format.h>

namespace ballast {
namespace {

const Parameters& decisionParametersOf(const Component& classifier) {
    static const std::array lists{decisionParameters(ScoreKind::Margin),
                                  decisionParameters(ScoreKind::LogOdds)};
    return lists.at(findClassifier(classifier.id).traits.scores == ScoreKind::Margin ? 0 : 1);
}

} // namespace

RecipePane::RecipePane(AppState& state)
    : document_(state.document), live_(state.live), heading_(makeMethodHeading(document_, live_)),
      main_(makeStepForm()), advanced_(makeStepForm()),
      decision_(new ParameterForm(
          document_,
          [this](Scene& scene) -> Settings& {
              return scene.panels[document_.activePanel()].recipe.classifier.settings;
          },
          Part::Classifier)),
      ends_(new SliderEnds(state, *main_)), adders_(makeStepAdders(document_, live_)),
      notes_(remarkLabel()), status_(remarkLabel()), remedies_(new OfferRow) {
    notes_->setObjectName("notes");
    notes_->setMinimumWidth(1);
    notes_->setMargin(6);
    notes_->setAutoFillBackground(true);
    notes_->setBackgroundRole(QPalette::AlternateBase);
    notes_->setForegroundRole(QPalette::Text);
    status_->setObjectName("status");
    status_->setMinimumWidth(1);
    remedies_->setObjectName("remedies");
    remedies_->setToolTip("Fixes what the note above describes");
    remedies_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    more_ = new Section(
        "More settings and steps",
        widgetWith(vbox({adders_, advanced_, makeOverlayChoice(), status_}, noMargins, 4)));
    distance_ = new Section("Distance", new ComponentForm(document_, live_, Part::Metric));
    classifier_ = new Section("Classifier", new ComponentForm(document_, live_, Part::Classifier));
    threshold_ = new Section("Threshold", decision_);
    QLayout* const sections = vbox({more_, distance_, classifier_, threshold_}, {0, 4, 0, 0}, 0);
    setLayout(
        vbox({heading_,
              vbox({makeChainList(document_), main_, notes_, remedies_, sections}, {8, 0, 8, 0}, 3),
              spacer},
             {8, 8, 8, 4}, 3));
    followSignal(live_, &LiveResults::updated, this, &RecipePane::refresh);
}

bool RecipePane::event(QEvent* event) {
    if (event->type() == QEvent::ApplicationFontChange) {
        refresh();
        ends_->follow();
    }
    return QWidget::event(event);
}

void RecipePane::paintEvent(QPaintEvent* /*event*/) {
    for (const ParameterControl* const control : main_->shownControls()) {
        if (control->parameter().key == lit_) {
            QPainter painter(this);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(blend(palette().color(QPalette::Base), screenStyle().accent(), 0.11));
            painter.drawRoundedRect(
                QRect(control->mapTo(this, QPoint()), control->size()).adjusted(-7, -1, 7, 0), 6,
                6);
        }
    }
}

void RecipePane::showClassifier() {
    classifier_->unfold();
}

void RecipePane::showThreshold() {
    if (!document_.scene().lesson.controls) {
        threshold_->unfold();
    }
}

ParameterForm* RecipePane::makeStepForm() {
    return new ParameterForm(document_, [this](Scene& scene) -> Settings& {
        return scene.panels[document_.activePanel()].recipe.steps[document_.activeStep()].settings;
    });
}

void RecipePane::showNotes(const SharedResult& result) {
    QStringList notes;
    if (const QString error = live_.error(document_.activePanel()); !error.isEmpty()) {
        notes << "⚠ " + error;
    }
    for (const Note& note : result ? result->allNotes(document_.panel().threshold()) : Notes()) {
        if (note.warns()) {
            notes << "⚠ " + qt(capitalised(note.text));
        }
    }
    notes_->setText(notes.join('\n'));
    // A lesson says itself what there is to see, and the badge still has the notes.
    notes_->setVisible(!notes.isEmpty() && !document_.scene().lesson.controls &&
                       !appearance().presentingOn);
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

void RecipePane::showSections(const Panel& panel, const Lesson& lesson) {
    const bool few = lesson.controls.has_value();
    // A presentation has the main sliders alone, unless a lesson names others.
    const bool spare = appearance().presentingOn && !few;
    heading_->setVisible(!spare);
    for (Section* const section : {more_, distance_, classifier_, threshold_}) {
        section->setBare(few && (section != more_ || !lesson.offers(Control::Methods)));
        section->setVisible(!spare);
    }
    adders_->setVisible(lesson.offers(Control::Methods));
    overlay_->parentWidget()->setVisible(lesson.offers(Control::Overlay));
    status_->setVisible(!few);
    distance_->setSummary(qt(panel.recipe.typeAt({Part::Metric}).name));
    classifier_->setSummary(qt(panel.recipe.typeAt({Part::Classifier}).name));
    // That is where its sliders are.
    if (const MethodPreset* const ensemble = loneEnsembleOf(panel);
        std::exchange(ensemble_, ensemble) != ensemble && ensemble && !few) {
        showClassifier();
    }
}

void RecipePane::showSliders(const SharedResult& result) {
    const Scene& scene = document_.scene();
    const Recipe& recipe = document_.panel().recipe;
    const Slot active{Part::Step, document_.activeStep()};
    const Settings& settings = recipe[active].settings;
    const StepResult unknown;
    const StepResult& step = result && result->recipe.method() == recipe.method()
                                 ? result->resampling.steps[active.step]
                                 : unknown;
    const std::string lit = scene.stage && active.step == 0 ? sliderOf(recipe, *scene.stage) : "";
    // A count takes the place of the amount.
    const bool counted =
        result && findSampler(recipe[active].id).traits.effect == Effect::Adds &&
        std::ranges::any_of(result->workspace->working.growth, [&](const auto& entry) -> bool {
            return result->workspace->working.minorityClasses[entry.first];
        });
    const auto isFolded = [&](const Parameter& parameter) {
        return parameter.advanced && parameter.key != lit &&
               !(scene.lesson.controls && scene.lesson.shows(parameter.key));
    };
    const Parameters& parameters = recipe.typeAt(active).parameters;
    main_->showSettings(
        parameters, settings, step.automatic,
        [&](const Parameter& parameter) {
            return !isFolded(parameter) && !(counted && parameter.key == ratioKey.name);
        },
        step.adjusted);
    advanced_->showSettings(parameters, settings, step.automatic, isFolded, step.adjusted);
    if (std::exchange(lit_, lit) != lit) {
        update();
    }
    const auto changed = std::ranges::count_if(parameters, [&](const Parameter& parameter) {
        return isFolded(parameter) && settings.contains(parameter.key);
    });
    more_->setSummary(changed > 0 ? QString("%1 changed").arg(changed) : QString());
    showRemedies(step.notes);
}

void RecipePane::refresh() {
    const Panel& panel = document_.panel();
    const SharedResult result = live_.lastResult(document_.activePanel());
    showSections(panel, document_.scene().lesson);
    showSliders(result);
    showNotes(result);
    showOverlays(panel, result);
    showDecision(panel.recipe, result);
    status_->setText(live_.result(document_.activePanel())
                         ? qt(fmt::format("{}  ·  {:.0f} ms", result->summary(),
                                          std::ceil(1000 * result->seconds.total())))
                         : QString());
}

} // namespace ballast
