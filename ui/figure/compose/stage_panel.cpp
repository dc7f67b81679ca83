#include "ui/figure/compose/stage_panel.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/results/stages.h"
#include "core/tables/workspace.h"
#include "ui/figure/compose/build_figure.h"
#include "ui/figure/model/backdrop.h"
#include "ui/figure/model/boundary_marks.h"
#include "ui/figure/model/plane_points.h"
#include "ui/figure/model/qt_text.h"

#include <cmath>
#include <map>

namespace ballast {
namespace {

/// With only the layers that belong to the stage, of those that it shows.
Scene narrowedTo(const StageStory& story, const Scene& scene) {
    std::set<Layer> kept{Layer::Minority, Layer::Majority};
    if (story.stage >= MethodStage::Plan) {
        kept.insert(Layer::Prior);
    }
    if (story.stage == MethodStage::NewPoints) {
        kept.insert({Layer::Synthetic, Layer::TransportLines, Layer::EveryLine,
                     Layer::ParentSegments, Layer::Reasons, Layer::Counts});
    }
    Scene narrowed{scene.setup()};
    for (const Named<Layer>& layer : layerChoices) {
        narrowed.setShown(layer.value, scene.shows(layer.value) && kept.contains(layer.value));
    }
    return narrowed;
}

/// The boundary that the method starts from. While that is the problem, its side is shaded too.
void addFirstBoundary(const PanelResult& result, const StageStory& story,
                      std::vector<Mark>& marks) {
    const Workspace& workspace = *result.workspace;
    const bool shaded = story.stage == MethodStage::Problem;
    if (result.model->byClass()) {
        for (const auto& shade : shaded ? regionShades(result, false) : LayeredMarks()) {
            marks.insert(marks.begin(), shade.second);
        }
        return;
    }
    Geometry edge = ClassifierMarks(result, {}, 0).edgeAt(0);
    if (story.guide) {
        const LinearModel* const line = story.guide->hyperplane();
        edge = line ? Geometry(levelLine(workspace, *line))
                    : regionAbove(workspace, story.guide->onPlane(workspace.planeInWorking()), 0);
    }
    const QString name = story.guide ? "Guiding SVM" : "Boundary before";
    marks.push_back({name, beforeLook, edge, Role::BoundaryBefore, false, Layer::Ghost, name});
    if (shaded) {
        marks.insert(marks.begin(), sideMark(edge));
    }
}

/// The area of each minority point shows its weight, as far as there is room.
void sizeByWeight(const std::vector<double>& weights, std::vector<Mark>& marks) {
    const auto found = std::ranges::find(marks, Role::Minority, &Mark::role);
    if (weights.empty() || found == marks.end()) {
        return;
    }
    Mark mark = *found;
    marks.erase(found);
    std::map<double, Points, std::greater<>> bySize;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const double size = 1.4 * std::sqrt(weights[i] * static_cast<double>(weights.size()));
        bySize[std::clamp(std::round(10 * size) / 10, 0.4, 3.5)].push_back(
            std::get<Points>(mark.geometry)[i]);
    }
    for (const auto& group : bySize) {
        mark.look.size = group.first;
        mark.geometry = group.second;
        marks.push_back(mark);
    }
}

void addPlan(const PanelResult& result, const StageStory& story, const PlanePoints& points,
             std::vector<Mark>& marks) {
    const std::optional<QPointF> prior = points.priorOf(*story.example);
    const QPointF start =
        prior ? *prior : points[result.resampling.steps[0].lineage.pairs()[*story.example][0].row];
    Labels shares;
    for (const Parent& source : story.sources) {
        const double share = source.weight / story.sources[0].weight;
        marks.push_back({prior ? "Share of this prior point" : "To a possible partner",
                         {.size = prior ? 0.7 + 2.3 * share : 1.5, .strength = 0.3 + 0.5 * share},
                         Segments{{start, points[source.row]}},
                         Role::Shares});
        if (prior && shares.size() < 6) {
            shares.push_back({points[source.row], qt(formatPercent(source.weight)), true});
        }
    }
    marks.push_back({{}, {.symbol = Symbol::Ring, .size = 2.4}, Points{start}});
    marks.push_back({{}, {.size = 1.15}, shares});
}

/// For a few points: where they would be without the margin term, and an arrow to where they are.
void addPull(const Points& unpulled, const Points& pulled, double head, std::vector<Mark>& marks) {
    constexpr Index most = 24;
    Points ghosts;
    Segments arrows;
    for (const Index i : evenSample(std::ssize(unpulled), most)) {
        const QLineF shaft(ghosts.emplace_back(unpulled[i]), pulled[i]);
        arrows.push_back(shaft);
        for (const double turn :
             shaft.length() > 2 * head ? std::vector{155.0, -155.0} : std::vector<double>()) {
            arrows.push_back(QLineF::fromPolar(head, shaft.angle() + turn).translated(shaft.p2()));
        }
    }
    marks.push_back({"Pull of the margin term", {.ink = Ink::Purple, .size = 1.2}, arrows});
    marks.push_back({"Without the margin term",
                     {.ink = Ink::Purple, .symbol = Symbol::Diamond, .hollow = true},
                     ghosts,
                     Role::Unpulled});
}

void addStepAlongLine(const PanelResult& result, Index example, const PlanePoints& points,
                      std::vector<Mark>& marks) {
    const std::array<Parent, 2>& pair = result.resampling.steps[0].lineage.pairs()[example];
    const QPointF here = points.synthetic[example];
    marks.push_back({"From a start to its partner",
                     {.size = 1.8},
                     Segments{{points[pair[0].row], points[pair[1].row]}},
                     Role::Shares});
    marks.push_back({{}, pointLook(Ink::Synthetic, 1.6), Points{here}});
    marks.push_back({{}, {.symbol = Symbol::Ring, .size = 2.4}, Points{here}});
    marks.push_back(
        {{}, {.size = 1.15}, Labels{{here, qt(formatPercent(std::abs(pair[1].weight))), true}}});
}

} // namespace

void addStageMarks(const Scene& scene, const Backdrop& backdrop, const PanelView& view,
                   const PlanePoints& points, std::size_t number, FigurePanel& panel) {
    const PanelResult& result = *view.result;
    const StageStory story =
        tellStage(result, *scene.stage, view.focus, scene.panels[number].threshold());
    const Named<MethodStage>& name = stageChoices.at(static_cast<std::size_t>(story.stage));
    panel.title = (scene.panels.size() > 1 ? panel.title + ": " : QString()) + qt(name.id) + ". " +
                  qt(name.label);
    panel.fullSubtitle = panel.subtitle = qt(story.sentence);
    panel.verdicts.clear();
    panel.tellsStage = true;
    if (story.stage == MethodStage::Result) {
        addPanelMarks(scene, backdrop, view, points, number, panel);
        return;
    }
    const bool madeYet = story.stage == MethodStage::NewPoints;
    addPanelMarks(narrowedTo(story, scene), backdrop,
                  madeYet ? PanelView{.result = view.result, .transport = view.transport}
                          : PanelView(),
                  points, number, panel);
    std::vector<Mark>& marks = panel.marks;
    for (Mark& mark : marks) {
        mark.faded = mark.role == Role::Majority && story.example;
    }
    addFirstBoundary(result, story, marks);
    if (story.stage == MethodStage::Plan) {
        addPlan(result, story, points, marks);
    }
    sizeByWeight(story.weights, marks);
    if (!story.missed.empty() && scene.shows(Layer::Minority)) {
        marks.push_back({"Missed rare point", missedLook, points.of(story.missed),
                         Role::StillMissed, false, Layer::Missed});
    }
    if (!madeYet || !story.example || view.transport < 1) {
        return;
    }
    if (!result.resampling.steps[0].transport) {
        addStepAlongLine(result, *story.example, points, marks);
    } else if (view.marginless &&
               view.marginless->resampling.made() == result.resampling.steps[0].made) {
        addPull(PlanePoints(*view.marginless).synthetic, points.synthetic,
                (backdrop.box.right - backdrop.box.left) / 90, marks);
    }
}

SharedResult marginlessFor(const Scene& scene, const PanelResult& result,
                           const std::stop_token& stop) {
    const std::optional<Recipe> recipe =
        scene.stage == MethodStage::NewPoints ? withoutMarginTerm(result) : std::nullopt;
    return recipe ? std::make_shared<const PanelResult>(
                        computePanel(result.workspace, {*recipe}, scene.seed, {stop}))
                  : nullptr;
}

} // namespace ballast
