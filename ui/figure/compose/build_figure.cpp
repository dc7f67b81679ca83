#include "ui/figure/compose/build_figure.h"

#include "core/base/lists.h"
#include "core/results/assessment.h"
#include "core/results/point_story.h"
#include "core/results/solver_trace.h"
#include "ui/figure/compose/fold_panel.h"
#include "ui/figure/compose/stage_panel.h"
#include "ui/figure/model/backdrop.h"
#include "ui/figure/model/captions.h"
#include "ui/figure/model/framing.h"
#include "ui/figure/model/qt_text.h"

#include <QtMath>

#include <algorithm>

namespace ballast {
namespace {

bool showsMisdrawn(const Scene& scene, const Workspace& workspace) {
    // The count is of the whole data's model, which a fold replaces in the picture.
    return !scene.shows(Layer::FirstFold) && workspace.showsSlice() &&
           scene.shows(Layer::Disagreement) &&
           (scene.shows(Layer::Boundary) || scene.shows(Layer::Shading));
}

/// A panel with its title, subtitles, scores and notes, and no marks yet.
FigurePanel panelWords(const Scene& scene, const Panel& settings, const PanelView& view) {
    const SharedResult& result = view.result;
    const FixedThreshold threshold = settings.threshold();
    FigurePanel panel;
    panel.title = titleOf(result ? result->recipe : settings.recipe, scene) +
                  (settings.leaks ? ", LEAKED" : "");
    // The scores are those of the finished model. Their line stays, so that the plot keeps still.
    if (scene.shows(Layer::Scores) && view.share() < 1) {
        panel.footer = {"No scores until the replay ends", "No scores"};
        panel.scores = {"No scores"};
    } else if (scene.shows(Layer::Scores)) {
        panel.footer = describeScores(view.assessment.get(), scene, threshold);
        panel.scores = briefScores(view.assessment.get(), scene, threshold);
    }
    if (!result) {
        return panel;
    }
    panel.subtitle =
        view.frame
            ? QString(view.frame->round ? "round %1" : "iteration %1").arg(view.frame->iteration)
            : describeSettings(*result, scene, threshold);
    if (view.newest) {
        panel.fullSubtitle = "the newest point's parents are numbered";
    } else if (!view.frame && view.morph == 0) {
        panel.fullSubtitle = describeSettings(*result, scene, threshold, true);
    }
    panel.verdicts = qt(joined(describeVerdicts(*result, threshold)));
    if (result->share < 1) {
        // A narrow panel folds its notes away.
        panel.title += ", preview";
        panel.notes.push_back(
            Note::info("preview, from {}% of the points", qCeil(100 * result->share)));
    }
    if (settings.leaks) {
        panel.notes.push_back(Note::warning("leaks on purpose: resampled before the split"));
    }
    const bool classifierShown =
        scene.shows(Layer::Boundary) || scene.shows(Layer::Shading) || scene.shows(Layer::Scores);
    append(panel.notes, classifierShown ? result->allNotes(threshold) : result->notes);
    return panel;
}

/// What a picture of more than two dimensions leaves out. Its line is kept while that is on its
/// way.
void addAside(const Scene& scene, const Workspace& workspace, const PanelView& view, Index number,
              FigurePanel& panel) {
    const Panel& settings = scene.panels[number];
    if (workspace.isProjected() && workspace.worksInPlane() && scene.shows(Layer::Scores) &&
        !settings.leaks) {
        panel.aside = describeFullModel(view.full.get(), workspace, scene, settings.threshold());
    } else if (showsMisdrawn(scene, workspace) && panel.aside.isEmpty()) {
        panel.aside = {" "};
    }
    if (const auto& full = workspace.worksInPlane() ? view.full : view.assessment;
        full && !full->movedFar.empty()) {
        panel.notes.push_back(Note::warning(
            "{}{} moved far; see the Features chart",
            workspace.worksInPlane() ? "in the rows that an export writes, " : "", full->movedFar));
    }
    const bool lacksItsPlane = workspace.spec.plane == PlaneKind::Boundary &&
                               workspace.showsSlice() && number == scene.planePanel;
    if (lacksItsPlane && view.result && view.result->model &&
        (!view.result->model->hyperplane() || view.result->flatScore)) {
        panel.notes.push_back(Note::warning("only one straight boundary has an exact plane, so "
                                            "these are the principal components"));
    }
}

/// A point under the mouse comes before the scene's.
PanelView withSelection(PanelView view, const Scene& scene, Index number) {
    if (!view.focus && view.result && scene.selected && scene.selected->panel == number &&
        hasPoint(*view.result, scene.selected->point)) {
        view.focus = scene.selected->point;
    }
    return view;
}

QString footnoteOf(const Scene& scene, const Assessment& assessment) {
    const bool best = scene.shows(Layer::Best) && !assessment.best.empty();
    const QString subject =
        assessment.unseen->classNames().empty() ? "Scores are" : "Scores are macro averages";
    return (best ? "Scores (and the best possible) are" : subject) + " on " + qt(assessment.basis) +
           (assessment.mayBeInflated ? ", and may be inflated by a leak"
                                     : ", unseen by the method and the classifier") +
           (std::ranges::any_of(scene.panels, &Panel::leaks) ? ", except where LEAKED." : ".");
}

/// At equal scales round data leaves half of a slide's width empty. So the majority's fringe goes
/// beyond the top and the bottom, where arrowheads stand for it.
void fillSlide(const Scene& scene, const Backdrop& backdrop, std::vector<Points> kept,
               Figure& figure) {
    constexpr double frameShape = 2;
    ViewBox& view = figure.view;
    if (!scene.view && view.right - view.left < frameShape * (view.top - view.bottom)) {
        kept.push_back(backdrop.minority.points);
        view = flattened(view, backdrop.majority.points, kept);
    }
    const Points beyond = keptIf(backdrop.majority.points, [&](QPointF point) {
        return point.y() < view.bottom || point.y() > view.top;
    });
    if (!beyond.empty()) {
        figure.panels[0].marks.push_back(
            {"Beyond the edge", {.ink = Ink::Majority, .size = 1.6}, beyond, Role::Outliers});
    }
}

} // namespace

std::array<AxisUnits, 2> unitsOf(const Workspace& workspace) {
    std::array<AxisUnits, 2> units;
    for (std::size_t axis = 0; axis < workspace.plane.features.size(); ++axis) {
        const Index feature = workspace.plane.features[axis];
        units.at(axis) = {workspace.scaling.offset(feature), workspace.scaling.unit(feature)};
    }
    return units;
}

ViewNeeds::ViewNeeds(const Scene& scene, const PanelResult& result)
    : assessment(scene.shows(Layer::Scores) || scene.shows(Layer::Unseen) ||
                 scene.shows(Layer::FirstFold)),
      others(scene.shows(Layer::OtherSamples)),
      full(scene.shows(Layer::Scores) && hasFullerModel(result)),
      slice(showsMisdrawn(scene, *result.workspace)) {}

FigurePart buildPart(const Scene& scene, const Workspace& workspace, const Backdrop& backdrop,
                     const PanelView& view, std::size_t number) {
    FigurePart part;
    PlanePoints points = view.result ? PlanePoints(*view.result, scene.priorPlace) : backdrop.data;
    part.alsoInView.push_back(backdrop.inBulk(points.synthetic));
    if (scene.shows(Layer::Prior)) {
        part.alsoInView.push_back(backdrop.inBulk(points.prior));
    }
    part.panel = panelWords(scene, scene.panels[number], view);
    const bool staged = scene.stage && view.result && view.result->model && !view.isUnfinished();
    if (const PanelView focused = withSelection(view, scene, static_cast<Index>(number)); staged) {
        addStageMarks(scene, backdrop, focused, points, number, part.panel);
    } else {
        addPanelMarks(scene, backdrop, focused, std::move(points), number, part.panel);
    }
    if (scene.shows(Layer::FirstFold) && !staged && view.assessment && view.result &&
        view.result->model && view.share() == 1) {
        showFold(view.assessment->firstFold, scene, workspace, backdrop,
                 scene.panels[number].threshold(), part.panel);
    }
    addAside(scene, workspace, view, static_cast<Index>(number), part.panel);
    if (scene.shows(Layer::Scores) && view.assessment && view.assessment->unseen &&
        !view.assessment->leaked) {
        const bool preview = view.assessment->isPreview || (view.full && view.full->isPreview);
        part.footnote =
            (preview ? "≈ marks a preview. " : "") + footnoteOf(scene, *view.assessment);
    }
    return part;
}

Figure assembleFigure(const Scene& scene, const Workspace& workspace, const Backdrop& backdrop,
                      std::vector<FigurePart> parts) {
    Figure figure{.xLabel = qt(workspace.axisLabel(0)),
                  .yLabel = qt(workspace.axisLabel(1)),
                  .hasLegend = scene.shows(Layer::Legend)};
    figure.widestScores = widestScores(scene, backdrop.truth && scene.shows(Layer::Best));
    figure.units = unitsOf(workspace);
    std::vector<Points> alsoInView;
    for (FigurePart& part : parts) {
        std::ranges::move(part.alsoInView, std::back_inserter(alsoInView));
        figure.panels.push_back(std::move(part.panel));
        figure.footnote = part.footnote.isEmpty() ? figure.footnote : part.footnote;
    }
    figure.view = scene.view ? *scene.view
                             : fitView(scene.shows(Layer::Majority)
                                           ? backdrop.framed
                                           : backdrop.inBulk(backdrop.minority.points),
                                       alsoInView);
    return figure;
}

Figure buildFigure(const Scene& scene, const Workspace& workspace,
                   const std::vector<PanelView>& views) {
    const Backdrop backdrop(workspace);
    std::vector<FigurePart> parts;
    parts.reserve(views.size());
    for (const PanelView& view : views) {
        parts.push_back(buildPart(scene, workspace, backdrop, view, parts.size()));
    }
    const bool fillsSlide = isSlide(scene.figure) && parts.size() == 1 &&
                            scene.figure.arguments()[chartKey] == ChartKind::None &&
                            scene.shows(Layer::Majority) && backdrop.classes.empty() &&
                            !backdrop.bulk && !backdrop.majority.points.empty();
    const std::vector<Points> alsoInView = fillsSlide ? parts[0].alsoInView : std::vector<Points>();
    Figure figure = assembleFigure(scene, workspace, backdrop, std::move(parts));
    if (fillsSlide) {
        fillSlide(scene, backdrop, alsoInView, figure);
    }
    return figure;
}

} // namespace ballast
