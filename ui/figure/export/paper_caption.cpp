#include "ui/figure/export/paper_caption.h"

#include "core/base/lists.h"
#include "core/pipeline/catalogue.h"
#include "core/report/score_tables.h"
#include "core/results/panel_result.h"
#include "ui/figure/export/mark_words.h"
#include "ui/figure/model/captions.h"
#include "ui/figure/model/qt_text.h"

namespace ballast {
namespace {

bool onlyAdds(const Panel& panel) {
    return !findClassifier(panel.recipe.classifier.id).traits.resamples &&
           std::ranges::none_of(panel.recipe.steps, [](const Component& step) {
               return findSampler(step.id).traits.effect == Effect::Removes;
           });
}

std::string describeData(const Workspace& workspace, const Scene& scene) {
    const Index minority = workspace.working.minorityCount();
    const std::string& name = workspace.table->name;
    const Index all = workspace.working.points.rows();
    const std::string counts =
        workspace.working.keepsClassesApart()
            ? fmt::format("{} points in {} classes", all, workspace.working.apart.size())
            : fmt::format("{} minority points against {} majority points", minority,
                          all - minority);
    std::string text = fmt::format(
        "{} {} of {}", std::ranges::all_of(scene.panels, onlyAdds) ? "Oversampling" : "Resampling",
        counts, name.starts_with("toy:") ? fmt::format("the “{}” data", name.substr(4)) : name);
    if (workspace.isProjected()) {
        const Indices& axes = workspace.plane.features;
        const std::vector<Feature>& features = workspace.selection.features;
        constexpr std::array planes{"the first two principal components",
                                    "the plane that best separates the classes",
                                    "the plane on which the boundary is exact"};
        text +=
            fmt::format(", shown on {} and resampled in {}",
                        axes.empty() ? planes.at(static_cast<std::size_t>(workspace.plane.kind))
                                     : features[axes[0]].name + " and " + features[axes[1]].name,
                        workspace.worksInPlane()
                            ? "that plane"
                            : "all " + counted(workspace.working.points.cols(), "dimension"));
    }
    return text + '.';
}

std::string describeMetric(const Component& metric) {
    const MetricLearner& learner = findMetric(metric.id);
    const Arguments arguments(learner.parameters, metric.settings);
    std::vector<std::string> settings;
    for (const Parameter& parameter : learner.parameters) {
        settings.push_back(describeValue(parameter, arguments.values().at(parameter.key)));
    }
    return learner.learn
               ? fmt::format(" The metric is learned by {} ({}).", learner.name, joined(settings))
               : "";
}

std::string describeEffect(const PanelResult& result, const StepResult& step) {
    if (result.workspace->working.keepsClassesApart()) {
        return step.removed.empty() && !result.resampling.weightsByClass.empty()
                   ? "weigh each class against the rest"
                   : "removes " + counted(std::ssize(step.removed), "point") +
                         (step.made > 0 ? ", and adds " + counted(step.made, "centre") : "");
    }
    if (step.weights) {
        return fmt::format("count a minority point {} times, and a majority point {} times",
                           formatBrief(step.weights->minority),
                           formatBrief(step.weights->majority));
    }
    if (!step.makesMinority) {
        return "replaces the majority with " + counted(step.made, "centre");
    }
    const Index minority =
        std::ranges::count_if(step.removed, [&](Index row) { return result.isMinority(row); });
    const std::string majority = counted(std::ssize(step.removed) - minority, "majority point");
    if (!step.removed.empty() && step.removed.back() >= result.resampling.realRows) {
        const Index synthetic = std::ranges::count_if(step.removed, [&](Index row) {
            return row >= result.resampling.realRows && result.isMinority(row);
        });
        return fmt::format("removes {}, {} of them synthetic, and {}",
                           counted(minority, "minority point"), synthetic, majority);
    }
    return "removes " + (minority > 0 ? counted(minority, "minority point") + " and " : "") +
           majority;
}

std::string describeSteps(const PanelResult& result) {
    std::vector<std::string> sentences;
    for (std::size_t i = 0; i < result.recipe.steps.size(); ++i) {
        const Sampler& sampler = findSampler(result.recipe.steps[i].id);
        const StepResult& step = result.resampling.steps[i];
        const std::vector<std::string> settings = step.settingsInWords(sampler);
        if (sampler.run) {
            const bool unconverged = step.transport && !step.transport->solver.converged;
            sentences.push_back(fmt::format("{}{} {}{}.", sentences.empty() ? "" : "Then ",
                                            sampler.name,
                                            withChanges(sampler.traits.effect == Effect::Adds
                                                            ? "adds " + counted(step.made, "point")
                                                            : describeEffect(result, step),
                                                        settings),
                                            unconverged ? "; its solver did not converge" : ""));
            if (step.guideWasFlat) {
                sentences.push_back(fmt::format(
                    "Its guiding SVM was flat, so this {} is in fact OTOS-α.", sampler.name));
            }
        }
    }
    if (const Classifier& type = findClassifier(result.recipe.classifier.id);
        type.traits.resamples) {
        sentences.push_back(capitalised(wordsFor(result.recipe.classifier).subject) +
                            " resamples as it trains.");
    }
    return sentences.empty() ? "No oversampling." : joined(sentences, " ");
}

void addOnce(std::vector<std::string>& sentences, const std::string& sentence) {
    if (!contains(sentences, sentence)) {
        sentences.push_back(sentence);
    }
}

std::vector<std::string> describePanels(const FigureContent& content, const Page& page) {
    const FigureGrid& grid = content.grid;
    std::vector<std::string> sentences;
    std::vector<Panel> panels;
    for (const FigureGrid::Place& place : grid.places) {
        addOnce(sentences,
                describeData(*content.resultAt(place).workspace, grid.scenes[place.scene]));
        panels.push_back(grid.scenes[place.scene].panels[place.panel]);
    }
    for (const auto& [side, name] :
         {std::pair(&grid.rows, "row"), std::pair(&grid.columns, "column")}) {
        if (side->kind == GridSide::Kind::Setting && side->key != stageParameter().key) {
            sentences.push_back(fmt::format("From {0} to {0}: {1}.",
                                            grid.isTable() ? name : "panel",
                                            joined(side->headings, "; ")));
        }
    }
    MarkFacts facts{shareModel(panels) ? wordsFor(panels.front().recipe.classifier).phrase
                                       : "the panel's classifier"};
    for (Index i = 0; i < std::ssize(panels); ++i) {
        const PanelResult& result = content.resultAt(grid.places[i]);
        addOnce(sentences, (page.lettered ? letterOf(i).toStdString() + ' ' : "") +
                               describeSteps(result) + describeMetric(result.recipe.metric));
        if (const FigurePanel& shown =
                content.figureAt(grid.places[i], 0).panels[grid.places[i].panel];
            shown.tellsStage && content.frameCount() == 1) {
            sentences.push_back(fmt::format("Stage {}: {}", shown.title.toStdString(),
                                            shown.subtitle.toStdString()));
        }
        const std::vector<std::string> verdicts = describeVerdicts(result, panels[i].threshold());
        if (!shareModel(panels) || !verdicts.empty()) {
            sentences.push_back("The classifier is " + wordsFor(result.recipe.classifier).phrase +
                                (verdicts.empty() ? "" : ", with " + joined(verdicts, " and ")) +
                                '.');
        }
        facts.classesApart = facts.classesApart || result.workspace->working.keepsClassesApart();
        facts.slice = facts.slice || !result.isDrawnExactly();
    }
    sentences.push_back(describeMarks(page, facts));
    for (const FigureGrid::Place& place : grid.places) {
        addOnce(sentences, content.figureAt(place, 0).footnote.toStdString());
    }
    return sentences;
}

/// For a chart alone: the data, and the methods that it is of.
std::string describeSubject(const Scene& scene) {
    const ChartSource source = chartSourceOf(scene.figure);
    std::vector<std::string> methods;
    for (Index i = 0; i < std::ssize(scene.panels); ++i) {
        if (const Recipe& recipe = scene.panels[i].recipe;
            i == source.panel.value_or(source.isOfScores() ? i : 0)) {
            methods.push_back(spelledOut(describeRecipe(recipe)) + " with " +
                              wordsFor(recipe.classifier).phrase);
        }
    }
    const auto* const table = std::get_if<SharedTable>(&scene.data.source);
    const Component* const toy = scene.data.toy();
    return fmt::format("{}, on {}.", joined(methods, "; "),
                       toy ? "the “" + formatComponent(*toy) + "” data"
                           : (table ? (*table)->name : "painted data"));
}

} // namespace

QString captionOf(const FigureContent& content, const Page& page, const Scene& scene) {
    const Index panels = std::ssize(content.grid.places);
    QString caption =
        panels > 0 ? qt(joined(describePanels(content, page), " ")) : qt(describeSubject(scene));
    if (!content.chart.plots.empty()) {
        caption += QString(" %1 %2. %3")
                       .arg(page.lettered && panels > 0 ? letterOf(panels) : QString(),
                            content.chart.title, content.chart.footnotes.join(' '));
    }
    const bool seedsVary = content.grid.rows.key == seedParameter().key ||
                           content.grid.columns.key == seedParameter().key;
    return caption.simplified() + (seedsVary ? QString() : QString(" Seed %1.").arg(scene.seed));
}

} // namespace ballast
