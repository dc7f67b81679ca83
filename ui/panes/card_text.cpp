#include "ui/panes/card_text.h"

#include "core/pipeline/catalogue.h"
#include "ui/figure/model/qt_text.h"

namespace ballast {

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

} // namespace ballast
