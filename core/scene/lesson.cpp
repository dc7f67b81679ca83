#include "core/scene/lesson.h"

#include "core/base/text.h"
#include "core/pipeline/recipe_parameter.h"

#include <QRegularExpression>

namespace ballast {

std::string controlNameOf(Part part, const Parameter& parameter) {
    const bool isBare =
        part == Part::Step || (part == Part::Classifier && isDecisionParameter(parameter));
    return isBare ? parameter.key : prefixOf({part}) + parameter.key;
}

bool Lesson::offers(Part part, const Parameter& parameter) const {
    if (shows(controlNameOf(part, parameter))) {
        return true;
    }
    if (part != Part::Classifier) {
        return offers(part == Part::Step ? Control::Methods : Control::MetricChoice);
    }
    // Format 2 offers a classifier's parameters by their bare keys, together with the tabs.
    return !isDecisionParameter(parameter) &&
           (offers(Control::ClassifierChoice) || (shows(parameter.key) && offers(Control::Tabs)));
}

std::vector<Annotation> pointersOf(const LessonStep& step) {
    static const QRegularExpression link(
        R"(\[([^\[\]]{1,60})\]\(@([^(),]{1,30}),([^(),]{1,30})\))");
    std::vector<Annotation> pointers;
    const QString text =
        QString::fromStdString(step.isMarkdown ? step.text + '\n' + step.task : "");
    for (const QRegularExpressionMatch& match : link.globalMatch(text)) {
        const std::optional<double> x = parseNumber(match.captured(2).toStdString());
        const std::optional<double> y = parseNumber(match.captured(3).toStdString());
        if (x && y) {
            pointers.push_back(
                {.at = {*x, *y}, .text = match.captured(1).remove('*').toStdString()});
        }
    }
    return pointers;
}

} // namespace ballast
