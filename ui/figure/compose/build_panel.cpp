#include "ui/figure/compose/build_figure.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/results/assessment.h"
#include "core/results/slice_check.h"
#include "core/results/solver_trace.h"
#include "ui/figure/compose/sorted_points.h"
#include "ui/figure/model/class_marks.h"
#include "ui/figure/model/lineage_marks.h"
#include "ui/figure/model/metric_marks.h"
#include "ui/figure/model/overlays.h"
#include "ui/figure/model/projection_marks.h"
#include "ui/figure/model/qt_text.h"
#include "ui/figure/model/reason_marks.h"
#include "ui/figure/model/truth_marks.h"

#include <algorithm>

namespace ballast {
namespace {

constexpr std::size_t mostLines = 1000;

/// More synthetic points than this are drawn small and pale, so that the real ones stand out.
constexpr std::size_t mostAtFullSize = 1000;

/// In plain words, for a label on the plot.
QString tagOf(const Mark& mark, bool hasBefore) {
    // "Minority (malignant)".
    const QString classes = mark.legend.section(' ', 1, -1, QString::SectionIncludeLeadingSep);
    switch (mark.role) {
    case Role::Minority:
        return "Rare class" + classes;
    case Role::Majority:
        return "Common class" + classes;
    case Role::Class:
        return mark.legend;
    case Role::Synthetic:
        return qt(counted(std::ssize(std::get<Points>(mark.geometry)), "new point"));
    case Role::Prior:
        return "Prior";
    case Role::BoundaryBefore:
        return "Boundary before";
    case Role::Boundary:
        return hasBefore ? "After" : "Boundary";
    default:
        return {};
    }
}

/// Puts a panel's marks in their order, from back to front.
class PanelBuilder {
public:
    PanelBuilder(const Scene& scene, const Backdrop& backdrop, const PanelView& view,
                 PlanePoints points, FigurePanel& panel)
        : scene_(scene), backdrop_(backdrop), view_(view), result_(view.result.get()),
          points_(std::move(points)), panel_(panel) {}

    void build(const Panel& settings, bool showsLoadings) {
        threshold_ = settings.threshold();
        if (hasModel()) {
            goToMoment();
        }
        addPrior();
        const SortedPoints sorted(backdrop_, result_, points_);
        backdrop_.classes.empty() ? addSides(sorted) : addClasses();
        if (hasModel() && !view_.isUnfinished()) {
            add(reasonsAbove(*result_, points_, shownRows(), settings.overlay.empty()));
        } else if (hasModel() && showsRound()) {
            add(roundMarks(*result_->workspace, *view_.frame->round, points_));
        }
        addMissed();
        addMisdrawn();
        for (std::size_t i = 0; i < backdrop_.outliers.size(); ++i) {
            addPoints(i == 0 ? Layer::Majority : Layer::Minority, backdrop_.outliers[i]);
        }
        addAll(Layer::Unseen, mistakes_);
        addOverlay(settings.overlay);
        addTracers();
        if (backdrop_.classes.empty() && scene_.shows(Layer::Means)) {
            addAll(Layer::Means, sorted.meanMarks());
        }
        if (view_.share() == 1) {
            addAll(Layer::Counts, sorted.countMarks(scene_, backdrop_, result_));
        }
        if (showsLoadings) {
            addAll(Layer::Loadings, backdrop_.loadings);
        }
        addSpotlight();
        showMetric();
    }

private:
    bool hasModel() const { return result_ && result_->model; }
    bool showsRound() const { return view_.frame && view_.frame->round; }

    RowFilter shownRows() const {
        return [this](Index row) {
            return scene_.shows(layerOfKind(kindOfRow(result_->workspace->working, row)));
        };
    }

    /// Lays down the shading and the lines, and puts the synthetic points where the view has them.
    void goToMoment() {
        if (view_.frame) {
            const bool onLanes = result_->workspace->plane.axes.cols() == 1;
            points_.keepFirst(std::ssize(view_.frame->points));
            for (std::size_t i = 0; i < points_.synthetic.size(); ++i) {
                const std::array<double, 2>& point = view_.frame->points[i];
                points_.synthetic[i] = {point[0], onLanes ? points_.synthetic[i].y() : point[1]};
            }
        } else if (view_.newest) {
            points_.keepFirst(*view_.newest + 1);
        }
        addGround();
        addLinks();
        if (view_.transport != 1) {
            moveFromStarts(*result_, view_.transport, view_.newest, points_);
        }
    }

    /// What lies beneath all the points of the data.
    void addGround() {
        const Workspace& workspace = *result_->workspace;
        const bool arrived = view_.share() == 1;
        if (showsRound()) {
            add(Layer::Shading, sideMark(regionAbove(workspace, view_.frame->round->soFar, 0)));
        } else if (result_->model->byClass()) {
            add(regionShades(*result_, arrived));
        } else {
            const ClassifierMarks classifier(*result_, threshold_, view_.share());
            add(scene_.shows(Layer::Bands) ? classifier.bands()
                                           : LayeredMarks{{Layer::Shading, classifier.side()}});
        }
        if (const Assessment* const assessment = view_.assessment.get();
            scene_.shows(Layer::Unseen) && arrived && assessment && assessment->unseen &&
            !assessment->leaked) {
            UnseenMarks unseen = unseenMarks(*assessment, backdrop_, workspace, threshold_);
            addAll(Layer::Unseen, unseen.beneath);
            mistakes_ = std::move(unseen.above);
        }
        if (view_.others && arrived) {
            addAll(Layer::OtherSamples, otherSampleMarks(workspace, *view_.others, threshold_));
        }
    }

    void addLinks() {
        addLines(Layer::TransportLines, transportMark(points_, scene_.shows(Layer::EveryLine)));
        if (scene_.planThreshold && !view_.isUnfinished()) {
            std::ranges::move(planMarks(*result_, points_, *scene_.planThreshold, panel_.notes),
                              std::back_inserter(panel_.marks));
        }
        addLines(Layer::ParentSegments, parentsMark(*result_, points_));
        if (result_->metric && view_.share() == 1) {
            addAll(Layer::Pairs, pairMarks(*result_->metric, points_));
        }
        if (!view_.isUnfinished()) {
            addAll(Layer::Reasons, reasonsBeneath(*result_, points_, shownRows()));
        }
    }

    void addPrior() {
        // Thousands would make a grey block. An odd step does not fall in with a grid's rows.
        const std::size_t step =
            points_.prior.size() > mostAtFullSize ? (points_.prior.size() / 400) | 1 : 1;
        Points drawn;
        for (std::size_t i = 0; i < points_.prior.size(); i += step) {
            drawn.push_back(points_.prior[i]);
        }
        addPoints(Layer::Prior,
                  {points_.priorIsAside ? "Prior points, drawn aside" : "Prior points",
                   pointLook(Ink::Prior, 0.7), drawn, Role::Prior});
    }

    void addSides(const SortedPoints& sorted) {
        if (result_) {
            add(sorted.removedMarks(*result_));
        }
        addPoints(Layer::Majority, {backdrop_.majority.legend, pointLook(Ink::Majority),
                                    sorted.majority, Role::Majority});
        const MarkStyle centre{.ink = Ink::Blue, .symbol = Symbol::Diamond};
        addPoints(Layer::Synthetic,
                  {result_ && result_->recipe.givenFile() ? "Given majority" : "Centres", centre,
                   sorted.centres, Role::Centres});
        const bool swarms = sorted.synthetic.size() > mostAtFullSize;
        MarkStyle made = pointLook(Ink::Synthetic, swarms ? 0.6 : 0.85);
        made.strength = swarms ? 0.6 : 1;
        addPoints(Layer::Synthetic, {"Synthetic", made, sorted.synthetic, Role::Synthetic});
        if (hasModel()) {
            addPoints(Layer::Synthetic, copiesMark(*result_, points_));
            addBoundaries();
        }
        // A point's area shows its weight, as far as there is room.
        const double weight = result_ ? result_->resampling.weights.minority : 1;
        const MarkStyle weighted =
            pointLook(Ink::Minority, std::clamp(1.15 * std::sqrt(weight), 0.6, 1.8));
        addPoints(Layer::Minority,
                  {backdrop_.minority.legend, weighted, sorted.minority, Role::Minority});
    }

    void addClasses() {
        if (hasModel() && !showsRound()) {
            add(regionBorders(*result_, view_.share() == 1, shareModel(scene_.panels)));
        }
        add(classMarks(backdrop_, result_, points_));
    }

    void addBoundaries() {
        const Workspace& workspace = *result_->workspace;
        if (backdrop_.truth && scene_.shows(Layer::Density)) {
            addAll(Layer::Density, densityMarks(workspace, *backdrop_.truth));
        }
        const ClassifierMarks classifier(*result_, threshold_, view_.share());
        add(classifier.boundaryBefore());
        if (backdrop_.truth) {
            const Decision decision = result_->decision.at(threshold_);
            add(Layer::Best, bestBoundaryMark(workspace, *backdrop_.truth,
                                              decision.riskAtCut.value_or(decision.threshold)));
        } else if (scene_.shows(Layer::Best) || scene_.shows(Layer::Density)) {
            panel_.notes.push_back(Note::info(
                "the true densities are known only for a generated toy with some noise"));
        }
        if (!view_.isUnfinished()) {
            add(classifier.boundary(shareModel(scene_.panels)));
        }
    }

    /// Not beside the other rings of mistakes, and not on so many that they would hide the data.
    void addMissed() {
        constexpr Index most = 100;
        if (!hasModel() || view_.share() < 1 || !scene_.shows(Layer::Minority) ||
            !scene_.shows(Layer::Boundary) || scene_.shows(Layer::Unseen) ||
            !result_->isDrawnExactly()) {
            return;
        }
        if (const Indices missed = result_->missed(threshold_); std::ssize(missed) <= most) {
            addPoints(Layer::Missed,
                      {"Missed rare point", missedLook, points_.of(missed), Role::StillMissed});
        }
    }

    void addMisdrawn() {
        if (!result_ || !view_.slice || !ViewNeeds(scene_, *result_).slice || view_.share() < 1) {
            return;
        }
        const Workspace& workspace = *result_->workspace;
        Indices rows = view_.slice->misdrawn(result_->decision.at(threshold_).cut);
        panel_.aside = describeMisdrawn(workspace, rows);
        std::erase_if(rows, std::not_fn(shownRows()));
        addAll(Layer::Disagreement, misdrawnMarks(workspace, points_.real, rows));
    }

    void addOverlay(const std::string& name) {
        if (!result_ || result_->resampling.made() != std::ssize(points_.synthetic)) {
            return;
        }
        for (const Quantity& quantity : result_->quantities) {
            if (quantity.name == name) {
                std::ranges::move(quantityMarks(quantity, points_),
                                  std::back_inserter(panel_.marks));
            }
        }
    }

    /// A few numbered points to follow, since a cloud whose points trade places seems to stand
    /// still.
    void addTracers() {
        if (!view_.frame || showsRound()) {
            return;
        }
        Points tracers;
        Labels numbers;
        for (std::size_t i = 0; i < 3 && i < points_.synthetic.size(); ++i) {
            tracers.push_back(points_.synthetic[i]);
            numbers.push_back({tracers.back(), QString::number(i + 1)});
        }
        panel_.marks.push_back({{}, {.symbol = Symbol::Ring, .size = 2}, std::move(tracers)});
        panel_.marks.push_back({{}, {.size = 1.5}, std::move(numbers)});
    }

    /// On the newest point while they are made one by one, and otherwise on the one in focus.
    void addSpotlight() {
        const bool building = view_.newest && *view_.newest < std::ssize(points_.synthetic);
        if (!result_ || view_.frame || (view_.newest ? !building : !view_.focus)) {
            return;
        }
        if (!scene_.shows(Layer::Prior)) {
            points_.transported.clear();
        }
        spotlight(*result_, points_, building ? PointId{true, *view_.newest} : *view_.focus,
                  panel_.marks);
        // What has been built so far is the point of watching.
        for (Mark& mark : panel_.marks) {
            mark.faded = mark.faded && !(building && mark.role >= Role::Minority &&
                                         mark.role <= Role::SyntheticOfClass);
        }
    }

    /// Draws a learned metric's ellipse, and then takes every mark as far into the learned space as
    /// the view has it.
    void showMetric() {
        if (!result_ || !result_->metric) {
            return;
        }
        const std::optional<PlaneMetric> metric =
            view_.frame ? view_.frame->metric
                        : result_->workspace->metricInPlane(result_->metric->map);
        if (!metric || result_->workspace->plane.axes.cols() == 1) {
            return;
        }
        const ViewBox& box = backdrop_.box;
        add(Layer::Ellipse,
            ellipseMark(*metric, meanOf(backdrop_.minority.points), 100 * (box.right - box.left)));
        if (view_.morph > 0) {
            warp(panel_.marks, morphInto(*metric, centreOf(box), view_.morph));
            panel_.subtitle = view_.morph < 1 ? "toward the learned space" : "in the learned space";
        }
    }

    void add(Layer layer, Mark mark) {
        if (scene_.shows(layer)) {
            mark.layer = layer;
            mark.tag = tagOf(mark, contains(panel_.marks, Role::BoundaryBefore, &Mark::role));
            panel_.marks.push_back(std::move(mark));
        }
    }

    void addAll(Layer layer, const std::vector<Mark>& marks) {
        std::ranges::for_each(marks, [&](const Mark& mark) { add(layer, mark); });
    }

    void add(const LayeredMarks& marks) {
        std::ranges::for_each(marks, [this](const auto& mark) { add(mark.first, mark.second); });
    }

    void addPoints(Layer layer, Mark mark) {
        if (!std::get<Points>(mark.geometry).empty()) {
            add(layer, std::move(mark));
        }
    }

    void addLines(Layer layer, Mark mark) {
        auto& lines = std::get<Segments>(mark.geometry);
        if (lines.empty() || !scene_.shows(layer)) {
            return;
        }
        // The points come in random order, so the first lines are a fair sample.
        if (lines.size() > mostLines) {
            panel_.notes.push_back(
                Note::info("{} of the {} lines are drawn", mostLines, lines.size()));
            lines.resize(mostLines);
        }
        add(layer, std::move(mark));
    }

    const Scene& scene_;
    const Backdrop& backdrop_;
    const PanelView& view_;
    const PanelResult* result_;
    PlanePoints points_;
    FigurePanel& panel_;
    FixedThreshold threshold_;
    /// Those among the held-out points, which wait until the data has been drawn.
    std::vector<Mark> mistakes_;
};

} // namespace

void addPanelMarks(const Scene& scene, const Backdrop& backdrop, const PanelView& view,
                   PlanePoints points, std::size_t number, FigurePanel& panel) {
    PanelBuilder(scene, backdrop, view, std::move(points), panel)
        .build(scene.panels[number], number == 0);
}

} // namespace ballast
