#include "ui/widgets/method_card.h"

#include "core/samplers/sampler.h"
#include "core/scene/scene.h"
#include "ui/qt_text.h"

namespace ballast {

QString methodCard(const Sampler& sampler, const Lesson& lesson) {
    QString html;
    const auto add = [&](const std::string& heading, const std::string& text,
                         const char* style = "") {
        if (!text.empty()) {
            html += QString("<p style='margin: 0 0 6px 0; %1'><b>%2</b> %3</p>")
                        .arg(style, qt(heading).toHtmlEscaped(),
                             qt(text).toHtmlEscaped().replace('\n', "<br>"));
        }
    };
    add("", sampler.card.idea);
    add("", sampler.card.formula, "font-style: italic");
    add("When it fails.", sampler.card.weakness);
    for (const Parameter& parameter : sampler.parameters) {
        add(parameter.label + '.', lesson.offers(parameter.key) ? parameter.help : "");
    }
    add("Source.", sampler.card.citation);
    return html;
}

} // namespace ballast
