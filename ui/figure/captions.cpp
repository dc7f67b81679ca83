#include "ui/figure/captions.h"

#include "core/evaluate/assessment.h"
#include "core/samplers/samplers.h"
#include "core/scene/panel_result.h"
#include "ui/qt_text.h"

namespace ballast {
namespace {

std::string describeData(const Workspace& workspace) {
    const Index minority = std::ssize(workspace.working.minorityRows());
    const std::string& name = workspace.table->name;
    std::string text =
        fmt::format("Oversampling {} minority points against {} majority points of {}", minority,
                    workspace.working.points.rows() - minority,
                    name.starts_with("toy:") ? fmt::format("the “{}” data", name.substr(4)) : name);
    if (workspace.isProjected()) {
        const Indices& axes = workspace.plane.features;
        const std::vector<Feature>& features = workspace.selection.features;
        text +=
            fmt::format(", shown on {} and resampled in {}",
                        axes.empty() ? "the first two principal components"
                                     : features[axes[0]].name + " and " + features[axes[1]].name,
                        workspace.worksInPlane()
                            ? "that plane"
                            : "all " + counted(workspace.working.points.cols(), "dimension"));
    }
    return text + '.';
}

std::string describeMethod(const PanelResult& result) {
    const Sampler& sampler = findSampler(result.panel.method);
    if (!sampler.run) {
        return "No oversampling.";
    }
    std::vector<std::string> settings;
    for (const Parameter& parameter : sampler.parameters) {
        if (const auto value = result.parameters.find(parameter.key);
            value != result.parameters.end()) {
            settings.push_back(describeValue(parameter, value->second));
        }
    }
    const bool unconverged = result.made() == result.requested && !result.isComplete();
    return fmt::format("{} adds {} ({}){}.", sampler.name, counted(result.made(), "point"),
                       joined(settings), unconverged ? "; its solver did not converge" : "");
}

/// Only the marks that the figure has.
std::string describeMarks(const Scene& scene, const Figure& figure) {
    const Arguments svm(svmParameters(), scene.classifier);
    const std::vector<std::pair<QString, std::string>> meanings{
        {"Minority", "triangles are the minority"},
        {"Majority", "circles are the majority"},
        {"Synthetic", "diamonds are synthetic"},
        {"Prior", "crosses are the prior"},
        {"Transport", "dotted lines lead from prior to synthetic points"},
        {"Parents", "thin lines join parents"},
        {"SVM",
         fmt::format(
             "the black line is the boundary of a linear SVM (C = {}, {} loss) after oversampling",
             formatBrief(svm.number("c")), svm.choice("loss"))},
        {"SVM boundary (slice)", "it is the slice through this plane"},
        {"Margin", "dashed lines are its margins"},
        {"Before", "the grey line is the boundary before"},
        {"×", "×n marks n points in one place"}};
    std::vector<std::string> parts;
    for (const auto& meaning : meanings) {
        const auto isIt = [&](const Mark& mark) {
            const auto* const labels = std::get_if<Labels>(&mark.geometry);
            return (labels && !labels->empty() ? labels->front().text : mark.legend)
                .startsWith(meaning.first);
        };
        if (std::ranges::any_of(figure.panels, [&](const FigurePanel& panel) {
                return std::ranges::any_of(panel.marks, isIt);
            })) {
            parts.push_back(meaning.second);
        }
    }
    return parts.empty() ? "" : capitalised(joined(parts, "; ")) + '.';
}

} // namespace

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
    std::vector<std::string> sentences{describeData(*results[0]->workspace)};
    for (std::size_t i = 0; i < results.size(); ++i) {
        sentences.push_back(
            (results.size() > 1 ? fmt::format("({}) ", static_cast<char>('a' + i)) : "") +
            describeMethod(*results[i]));
    }
    sentences.push_back(describeMarks(scene, figure));
    return (qt(joined(sentences, " ")) + ' ' + figure.footnote).simplified() +
           QString(" Seed %1.").arg(scene.seed);
}

} // namespace ballast
