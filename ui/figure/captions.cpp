#include "ui/figure/captions.h"

#include "core/evaluate/assessment.h"
#include "core/samplers/samplers.h"
#include "core/scene/panel_result.h"
#include "ui/qt_text.h"

namespace ballast {

QString describeSettings(const PanelResult& result) {
    QStringList parts;
    for (const Parameter& parameter : findSampler(result.panel.method).parameters) {
        const auto value = result.parameters.find(parameter.key);
        if (value != result.parameters.end() && value->second != parameter.fallback) {
            parts << qt(describeValue(parameter, value->second));
        }
    }
    return parts.join(", ");
}

QString describeClass(const Workspace& workspace, bool minority) {
    QString side = minority ? "Minority" : "Majority";
    const std::vector<std::string> names = workspace.selection.classNames(minority);
    const bool ownData = workspace.table->format != "generated" && workspace.table->rows() > 0;
    if (!ownData || names.size() > 2) {
        return side;
    }
    const QString all = qt(joined(names)).simplified();
    return QString("%1 (%2)").arg(side, all.size() > 24 ? all.left(23) + u'…' : all);
}

QStringList describeScores(const Assessment* assessment) {
    if (assessment && !assessment->unseen) {
        return {"Too few points to hold any out for scores", "No scores"};
    }
    const auto score = [&](double (Confusion::*measure)() const) {
        return assessment ? QString::number((*assessment->unseen.*measure)(), 'f', 2)
                          : QString(" …  ");
    };
    QStringList wordings;
    for (const char* const pattern :
         {"Unseen points:  sensitivity %1 · F1 %2 · G-mean %3 · accuracy %4",
          "Unseen: sens. %1 · F1 %2 · G-mean %3 · acc. %4", "Sens. %1 · F1 %2 · G %3 · acc. %4",
          "Sens. %1 · F1 %2 · G-mean %3", "Sens. %1  F1 %2  G %3"}) {
        wordings << QString(pattern)
                        .replace("%1", score(&Confusion::sensitivity))
                        .replace("%2", score(&Confusion::f1))
                        .replace("%3", score(&Confusion::gMean))
                        .replace("%4", score(&Confusion::accuracy));
    }
    return wordings;
}

} // namespace ballast
