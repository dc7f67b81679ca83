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

QString captionOf(const Scene& scene, const std::vector<SharedResult>& results,
                  const Figure& figure) {
    const Workspace& workspace = *results[0]->workspace;
    const Index minority = std::ssize(workspace.working.minorityRows());
    std::string text = fmt::format(
        "Oversampling {} minority points (triangles) against {} majority points (circles) of {}",
        minority, workspace.working.points.rows() - minority, workspace.table->name);
    if (workspace.isProjected()) {
        text += fmt::format(", shown on {} and resampled in {}",
                            workspace.plane.features.empty() ? "the first two principal components"
                                                             : "two features",
                            workspace.worksInPlane()
                                ? "that plane"
                                : "all " + counted(workspace.working.points.cols(), "dimension"));
    }
    text += '.';
    for (std::size_t i = 0; i < results.size(); ++i) {
        const Sampler& sampler = findSampler(results[i]->panel.method);
        std::vector<std::string> settings;
        for (const Parameter& parameter : sampler.parameters) {
            if (const auto value = results[i]->parameters.find(parameter.key);
                value != results[i]->parameters.end()) {
                settings.push_back(describeValue(parameter, value->second));
            }
        }
        text += results.size() > 1 ? fmt::format(" ({}) ", static_cast<char>('a' + i)) : " ";
        text +=
            sampler.run
                ? fmt::format("{} adds {} (diamonds), with {}{}.", sampler.name, results[i]->made(),
                              joined(settings),
                              results[i]->isComplete() ? "" : "; it fell short or did not converge")
                : "No oversampling.";
    }
    if (scene.shows(Layer::Boundary)) {
        const Arguments svm(svmParameters(), scene.classifier);
        text += fmt::format(" The black line is {}the boundary of a linear SVM (C = {}, {} loss) "
                            "after oversampling.",
                            workspace.showsSlice() ? "the slice through this plane of " : "",
                            formatBrief(svm.number("c")), svm.choice("loss"));
    }
    return (qt(text) + ' ' + figure.footnote).trimmed() + QString(" Seed %1.").arg(scene.seed);
}

} // namespace ballast
