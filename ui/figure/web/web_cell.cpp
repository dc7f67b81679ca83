#include "ui/figure/web/web_cell.h"

#include "core/base/lists.h"
#include "core/pipeline/catalogue.h"
#include "core/results/assessment.h"
#include "core/results/exercises/marking.h"
#include "core/results/headline.h"
#include "core/results/stages.h"
#include "core/scene/candidates.h"
#include "core/tables/workspace.h"
#include "ui/figure/compose/pointer_marks.h"
#include "ui/figure/compose/still.h"
#include "ui/figure/model/captions.h"
#include "ui/figure/model/qt_text.h"
#include "ui/figure/web/web_panel.h"

#include <QJsonArray>

namespace ballast {
namespace {

std::vector<SharedResult> resultsForPage(const Scene& scene, const std::stop_token& stop) {
    const SharedWorkspace workspace = prepare(scene.data, scene.seed, {stop});
    return onBoundaryPlane(transformed(scene.panels,
                                       [&](const Panel& panel) {
                                           return std::make_shared<const PanelResult>(
                                               computePanel(workspace, panel, scene.seed,
                                                            {.stop = stop}, scene.protocol));
                                       }),
                           scene.planePanel);
}

/// The scores are worded here, and not on the plot.
Figure figureForPage(Scene scene, const std::vector<SharedResult>& results, MethodStage stage,
                     const std::stop_token& stop) {
    scene.stage = stage == MethodStage::Result ? std::nullopt : std::optional(stage);
    scene.selected = stage == MethodStage::Plan ? scene.selected : std::nullopt;
    scene.setShown(Layer::Scores, false);
    scene.figure = {};
    return stillOf(scene, results, stop);
}

class CellWriter {
public:
    CellWriter(const Scene& scene, const std::stop_token& stop)
        : scene_(scene), stop_(stop), results_(resultsForPage(scene, stop)),
          step_(scene.lesson.current()) {
        const bool needsScores = scene.shows(Layer::Scores) || showsMatch();
        for (std::size_t i = 0; i < results_.size(); ++i) {
            const PanelResult& result = *results_[i];
            const Assessment& scored = assessments_.emplace_back(
                !needsScores ? Assessment()
                             : (hasFullerModel(result) ? assessInFullSpace
                                                       : assess)(result, scene.seed, stop));
            if (scored.unseen && scene.shows(Layer::Scores)) {
                rates_.push_back(
                    {titleOf(scene.panels[i].recipe, scene).toStdString(), Rates(outcomeOf(i))});
            }
        }
    }

    QJsonObject write(const std::vector<MethodStage>& stages) {
        const std::optional<Rates> before = ratesBefore();
        QJsonArray views;
        for (const MethodStage stage : stages) {
            views << viewOf(stage, before);
        }
        return {{"views", views}, {"meters", metersOf(before)}, {"goal", goal()}};
    }

private:
    bool showsMatch() const { return step_ && step_->tab == Tab::QuickScores; }
    bool isScored() const { return rates_.size() == results_.size(); }
    Outcome outcomeOf(std::size_t panel) const {
        return assessments_[panel].unseen->at(scene_.panels[panel].threshold());
    }

    std::optional<Rates> ratesBefore() const {
        const PanelResult& result = *results_[0];
        if (results_.size() > 1 || !isScored() ||
            (!result.changesAnything() &&
             describeVerdicts(result, scene_.panels[0].threshold()).empty())) {
            return std::nullopt;
        }
        const Assessment plain = assessPlain(result, scene_.seed, stop_);
        // A slider spells out even the classifier's own threshold.
        const bool differs = plain.unseen && (result.changesAnything() ||
                                              Rates(*plain.unseen).found != rates_[0].rates.found);
        return differs ? std::optional(Rates(*plain.unseen)) : std::nullopt;
    }

    QJsonArray metersOf(const std::optional<Rates>& before) const {
        QJsonArray meters;
        if (results_.size() == 1 && isScored()) {
            const Rates& now = rates_[0].rates;
            for (const auto& [name, rate] :
                 {std::pair(now.byClass ? "Found, mean of classes" : "Rare cases found",
                            &Rates::found),
                  std::pair("False alarms", &Rates::falseAlarms)}) {
                meters << QJsonObject{{"name", name},
                                      {"before", before ? qt(formatPercent((*before).*rate)) : ""},
                                      {"after", qt(formatPercent(now.*rate))},
                                      {"share", now.*rate}};
            }
        }
        return meters;
    }

    std::string sentence(const std::optional<Rates>& before) const {
        const bool leaks = std::ranges::any_of(assessments_, &Assessment::leaked);
        if (!isScored() || leaks || (results_.size() > 1 && scene_.shows(Layer::NamedScores))) {
            return results_.size() == 1 ? titleOf(scene_.panels[0].recipe, scene_).toStdString()
                                        : "Side by side";
        }
        if (results_.size() > 1) {
            const std::vector<Candidate> candidates = candidatesOf(scene_);
            return describeBest(transformed(indexRange(0, std::ssize(rates_)), [&](Index i) {
                return std::ranges::count(rates_, rates_[i].name, &NamedRates::name) == 1
                           ? rates_[i]
                           : NamedRates{candidates[i].label, rates_[i].rates};
            }));
        }
        const PanelResult& result = *results_[0];
        return before
                   ? describeChange(*before,
                                    {result.changesAnything() ? rates_[0].name : "This threshold",
                                     rates_[0].rates})
                   : describeRates({wordsFor(result.recipe.classifier).subject, rates_[0].rates});
    }

    QString detail(const Figure& figure) const {
        const Workspace& workspace = *results_[0]->workspace;
        const Assessment& first = assessments_[0];
        QString text = isScored()
                           ? "Scored on " + qt(first.basis) +
                                 (workspace.isProjected() ? ", with all features" : "") +
                                 (first.mayBeInflated ? ", which a leak may inflate. " : ". ")
                           : "";
        if (workspace.isProjected() && workspace.plane.features.empty()) {
            return text + "The plot is a projection onto two dimensions" +
                   (isScored() ? ", so its boundary and rings are not what is scored." : ".");
        }
        return workspace.spec.toy() || figure.yLabel.isEmpty()
                   ? text
                   : text + QString("Across: %1. Up: %2.").arg(figure.xLabel, figure.yLabel);
    }

    QString scoresOf(std::size_t panel) const {
        const Assessment& assessment = assessments_[panel];
        std::vector<std::string> parts;
        if (assessment.unseen && (scene_.shows(Layer::NamedScores) || showsMatch())) {
            for (const Score score : scene_.panelScores) {
                if (const double value = outcomeOf(panel).overall(score); !std::isnan(value)) {
                    parts.push_back(fmt::format("{} {:.2f}", labelOf(score), value));
                }
            }
        } else if (assessment.unseen && results_.size() > 1) {
            const Rates rates(outcomeOf(panel));
            parts = {"Finds " + formatPercent(rates.found),
                     formatPercent(rates.falseAlarms) + " false alarms"};
        }
        if (showsMatch() && assessment.match) {
            parts.push_back(fmt::format("Spread ratio {:.2f}", assessment.match->spreadRatio));
            parts.push_back("Among majority " + formatPercent(assessment.match->amongMajority));
        }
        return (assessment.leaked ? "LEAKED: " : "") + qt(joined(parts, " · "));
    }

    QJsonObject viewOf(MethodStage stage, const std::optional<Rates>& before) const {
        Figure figure = figureForPage(scene_, results_, stage, stop_);
        const bool isResult = stage == MethodStage::Result;
        const bool onOwnData = step_ && (!step_->setup || (step_->setup->data == scene_.data &&
                                                           step_->setup->seed == scene_.seed));
        QJsonArray panels;
        for (std::size_t i = 0; i < figure.panels.size(); ++i) {
            FigurePanel& panel = figure.panels[i];
            addPointerMarks(onOwnData ? pointersOf(*step_) : std::vector<Annotation>(),
                            figure.units, panel);
            QJsonObject json =
                webPanelOf(figure, panel,
                           stage >= MethodStage::NewPoints && !scene_.shows(Layer::FirstFold)
                               ? results_[i].get()
                               : nullptr);
            json["title"] =
                results_.size() == 1
                    ? ""
                    : (scene_.panels[i].title.empty() ? panel.title : qt(scene_.panels[i].title));
            json["subtitle"] = results_.size() == 1 ? "" : panel.subtitle;
            json["scores"] = scoresOf(i);
            // Those on the reading may name columns that are not drawn.
            json["warnings"] = qt(joined(
                transformed(textsOf(keptIf(results_[i]->allNotes(scene_.panels[i].threshold()),
                                           &Note::warns)),
                            capitalised),
                ". "));
            panels << json;
        }
        return {{"title", isResult ? qt(sentence(before)) : figure.panels[0].title},
                {"detail", isResult ? detail(figure) : figure.panels[0].subtitle},
                {"panels", panels}};
    }

    QJsonValue goal() const {
        if (!step_ || step_->exercise.goal.empty()) {
            return {};
        }
        const GoalCheck check =
            checkGoal(scene_, assess(*results_[goalPanelOf(scene_)], scene_.seed, stop_));
        QJsonArray lines;
        for (std::size_t i = 0; i < check.scores.size(); ++i) {
            const Target& target = step_->exercise.goal[i];
            lines << qt(fmt::format("{} {}: now {:.3f}",
                                    target.isMetBy(check.scores[i]) ? "✓" : "✗",
                                    describeTarget(target), check.scores[i]));
        }
        if (!check.objection.empty()) {
            lines << qt(check.objection);
        }
        return QJsonObject{{"lines", lines}, {"met", check.isMet}};
    }

    const Scene& scene_;
    std::stop_token stop_;
    std::vector<SharedResult> results_;
    const LessonStep* step_;
    std::vector<Assessment> assessments_;
    /// Of the panels that have some.
    std::vector<NamedRates> rates_;
};

} // namespace

QJsonObject webCellOf(const Scene& scene, const std::vector<MethodStage>& stages,
                      const std::stop_token& stop) {
    try {
        return CellWriter(scene, stop).write(stages);
    } catch (const InputError& error) {
        // Its message may start with the table's path.
        std::string why = error.what();
        if (const auto* const table = std::get_if<SharedTable>(&scene.data.source);
            table && why.starts_with((*table)->name + ": ")) {
            why.erase(0, (*table)->name.size() + 2);
        }
        const QJsonObject view{{"title", "There is no result here"},
                               {"detail", qt(capitalised(why)) + '.'},
                               {"panels", QJsonArray()}};
        return {{"views", QJsonArray{view}}, {"meters", QJsonArray()}, {"goal", QJsonValue()}};
    }
}

std::pair<std::vector<MethodStage>, ViewBox> stagesAndViewOf(const Scene& scene,
                                                             const std::stop_token& stop) {
    const std::vector<SharedResult> results = resultsForPage(scene, stop);
    const PanelResult& first = *results[0];
    const bool tells = results.size() == 1 && first.model && first.changesAnything();
    return {keptIf(transformed(stageChoices, &Named<MethodStage>::value),
                   [&](MethodStage stage) {
                       return stage == MethodStage::Result || (tells && hasStage(first, stage));
                   }),
            figureForPage(scene, results, MethodStage::Result, stop).view};
}

} // namespace ballast
