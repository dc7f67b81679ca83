#include "ui/panes/method_heading.h"

#include "core/pipeline/catalogue.h"
#include "core/scene/presets.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/panes/method_gallery.h"

#include <QLabel>
#include <QTextBrowser>

namespace ballast {
namespace {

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
    addCard({Part::Classifier});
    return html;
}

void showCard(const Document& document, QWidget& window) {
    auto* const card = named(new QTextBrowser, "card", "About the method");
    card->document()->setDocumentMargin(em(1));
    card->setHtml(cardText(document.panel().recipe, {Part::Step, document.activeStep()},
                           document.scene().lesson));
    openPage(window, "About the method", card, QSize(em(48), em(42)).boundedTo(window.size()));
}

} // namespace

QWidget* makeMethodHeading(Document& document, const LiveResults& live) {
    QToolButton* const name =
        withFont(flatButton("method", {}, "Every method, with a picture of each on your data", {}),
                 1.35, true);
    QToolButton* const about =
        flatButton("About", "About", "Its idea, formula, weakness and source", {});
    QLabel* const summary = remarkLabel();
    name->setMinimumWidth(1);
    summary->setMinimumWidth(1);
    summary->setIndent(8);
    QWidget* const heading =
        widgetWith(vbox({hbox({name, spacer, about}, noMargins, 0), summary}, {0, 0, 0, 4}, 0));
    QObject::connect(name, &QToolButton::clicked, heading, [&document, &live, heading] {
        openMethodGallery(document, live, document.activeStep(), heading);
    });
    QObject::connect(about, &QToolButton::clicked, heading,
                     [&document, heading] { showCard(document, *heading->window()); });
    followSignal(document, &Document::changed, heading, [&document, name, about, summary] {
        const Panel& panel = document.panel();
        const Sampler& active = findSampler(panel.stepAt(document.activeStep()).id);
        const MethodPreset* const ensemble = loneEnsembleOf(panel);
        const QString title = qt(ensemble ? ensemble->name : active.name);
        if (name->text() != title + " ▾") {
            name->setText(title + " ▾");
            name->setAccessibleName("Method: " + title);
        }
        summary->setText(qt(ensemble ? ensemble->summary : active.summary));
        const Lesson& lesson = document.scene().lesson;
        name->setVisible(lesson.offers(Control::Methods));
        summary->setVisible(!lesson.controls);
        about->setVisible(lesson.offers(Control::Tabs));
    });
    return heading;
}

} // namespace ballast
