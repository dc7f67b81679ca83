#include "ui/figure/compose/build_figure.h"

#include "core/results/assessment.h"
#include "core/results/slice_check.h"
#include "core/results/solver_trace.h"
#include "ui/figure/compose/sorted_points.h"
#include "ui/figure/model/backdrop.h"
#include "ui/figure/model/boundary_marks.h"
#include "ui/figure/model/captions.h"
#include "ui/figure/model/class_marks.h"
#include "ui/figure/model/metric_marks.h"
#include "ui/figure/model/overlays.h"
#include "ui/figure/model/projection_marks.h"
#include "ui/figure/model/qt_text.h"
#include "ui/figure/model/reason_marks.h"
#include "ui/figure/model/truth_marks.h"

#include <QtMath>

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace ballast {
namespace {

constexpr std::size_t mostLines = 1000;

class PanelBuilder {
public:
    PanelBuilder(const Scene& scene, const Backdrop& backdrop, const PanelView& view,
                 PlanePoints points)
        : scene_(scene), backdrop_(backdrop), view_(view), result_(view.result.get()),
          points_(std::move(points)) {}

    FigurePanel build(const Panel& settings, bool showsLoadings) {
        threshold_ = settings.threshold();
        addWords(settings);
        const bool classified = result_ && result_->model;
        if (classified) {
            goToMoment();
        }
        const SortedPoints sorted(backdrop_, result_, points_);
        backdrop_.classes.empty() ? addSides(sorted) : addClasses();
        if (classified && !view_.isUnfinished()) {
            add(reasonsAbove(*result_, points_, shownRows(), settings.overlay.empty()));
        } else if (classified && view_.frame && view_.frame->round) {
            add(roundMarks(*result_->workspace, *view_.frame->round, points_));
        }
        addMisdrawn();
        addOutliers();
        addAll(Layer::Unseen, mistakes_);
        addOverlay(settings.overlay);
        addTracers();
        if (backdrop_.classes.empty() && scene_.shows(Layer::Means)) {
            addAll(Layer::Means, sorted.meanMarks());
        }
        if (share() == 1) {
            addAll(Layer::Counts, sorted.countMarks(scene_, backdrop_, result_));
        }
        if (showsLoadings) {
            addAll(Layer::Loadings, backdrop_.loadings);
        }
        if (result_ && !view_.frame) {
            addSpotlight();
        }
        if (result_ && result_->metric) {
            showMetric();
        }
        return std::move(panel_);
    }

private:
    void addSpotlight() {
        const bool building = view_.newest && *view_.newest < std::ssize(points_.synthetic);
        if (view_.newest ? !building : !view_.focus) {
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

    void addSides(const SortedPoints& sorted) {
        if (result_) {
            add(sorted.removedMarks(*result_));
        }
        addPoints(Layer::Majority, {backdrop_.majority.legend, pointLook(Ink::Majority),
                                    sorted.majority, Role::Majority});
        addPoints(Layer::Prior,
                  {"Prior points", pointLook(Ink::Prior), points_.prior, Role::Prior});
        addPoints(Layer::Synthetic, {"Centres",
                                     {.ink = Ink::Blue, .symbol = Symbol::Diamond},
                                     sorted.centres,
                                     Role::Centres});
        addPoints(Layer::Synthetic,
                  {"Synthetic", pointLook(Ink::Synthetic), sorted.synthetic, Role::Synthetic});
        if (result_ && result_->model) {
            addCopies();
            addBoundaries();
        }
        addMinority(sorted.minority);
    }

    void addClasses() {
        addPoints(Layer::Prior,
                  {"Prior points", pointLook(Ink::Prior), points_.prior, Role::Prior});
        if (result_ && result_->model && !(view_.frame && view_.frame->round)) {
            add(regionBorders(*result_, share() == 1, shareModel(scene_.panels)));
        }
        add(classMarks(backdrop_, result_, points_));
    }

    void addMisdrawn() {
        if (!result_ || !view_.slice || !ViewNeeds(scene_, *result_).slice || share() < 1) {
            return;
        }
        const Workspace& workspace = *result_->workspace;
        Indices rows = view_.slice->misdrawn(result_->decision.at(threshold_).cut);
        panel_.aside = describeMisdrawn(workspace, rows);
        std::erase_if(rows, std::not_fn(shownRows()));
        addAll(Layer::Disagreement, misdrawnMarks(workspace, points_.real, rows));
    }

    void addOutliers() {
        for (std::size_t i = 0; i < backdrop_.outliers.size(); ++i) {
            addPoints(i == 0 ? Layer::Majority : Layer::Minority, backdrop_.outliers[i]);
        }
    }

    void addWords(const Panel& settings) {
        panel_.title = titleOf(result_ ? result_->recipe : settings.recipe, scene_) +
                       (settings.leaks ? ", LEAKED" : "");
        if (scene_.shows(Layer::Scores)) {
            panel_.footer = describeScores(view_.assessment.get(), scene_, threshold_);
            panel_.scores = briefScores(view_.assessment.get(), scene_, threshold_);
        }
        // The scores are those of the finished model. Their line stays, so that the plot keeps
        // still.
        if (share() < 1 && !panel_.footer.isEmpty()) {
            panel_.footer = {"No scores until the replay ends", "No scores"};
            panel_.scores = {"No scores"};
        }
        if (!result_) {
            return;
        }
        panel_.subtitle = view_.frame ? QString(view_.frame->round ? "round %1" : "iteration %1")
                                            .arg(view_.frame->iteration)
                                      : describeSettings(*result_, scene_, threshold_);
        if (view_.newest) {
            panel_.fullSubtitle = "the newest point's parents are numbered";
        } else if (!view_.frame && view_.morph == 0) {
            panel_.fullSubtitle = describeSettings(*result_, scene_, threshold_, true);
        }
        panel_.verdicts = qt(joined(describeVerdicts(*result_, threshold_)));
        if (result_->share < 1) {
            // A narrow panel folds its notes away.
            panel_.title += ", preview";
            panel_.notes.push_back(
                Note::info("preview, from {}% of the points", qCeil(100 * result_->share)));
        }
        if (settings.leaks) {
            panel_.notes.push_back(Note::warning("leaks on purpose: resampled before the split"));
        }
        const bool classifierShown = scene_.shows(Layer::Boundary) ||
                                     scene_.shows(Layer::Shading) || scene_.shows(Layer::Scores);
        append(panel_.notes, classifierShown ? result_->allNotes(threshold_) : result_->notes);
    }

    /// Until all the points are made there is only the classifier from before.
    double share() const { return view_.isUnfinished() ? 0 : view_.transport; }

    /// What lies beneath all the points of the data.
    void addGround() {
        const Workspace& workspace = *result_->workspace;
        if (view_.frame && view_.frame->round) {
            add(roundShades(workspace, *view_.frame->round));
        } else if (result_->model->byClass()) {
            add(regionShades(*result_, share() == 1));
        } else {
            const ClassifierMarks classifier(*result_, threshold_, share());
            add(scene_.shows(Layer::Bands) ? classifier.bands() : classifier.sides());
        }
        if (const Assessment* const assessment = view_.assessment.get();
            scene_.shows(Layer::Unseen) && share() == 1 && assessment && assessment->unseen &&
            !assessment->leaked) {
            UnseenMarks unseen = unseenMarks(*assessment, backdrop_, workspace, threshold_);
            addAll(Layer::Unseen, unseen.beneath);
            mistakes_ = std::move(unseen.above);
        }
        if (view_.others && share() == 1) {
            addAll(Layer::OtherSamples, otherSampleMarks(workspace, *view_.others, threshold_));
        }
    }

    void addBoundaries() {
        const Workspace& workspace = *result_->workspace;
        if (backdrop_.truth && scene_.shows(Layer::Density)) {
            addAll(Layer::Density, densityMarks(workspace, *backdrop_.truth));
        }
        const ClassifierMarks classifier(*result_, threshold_, share());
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

    /// Lays down the shading and the lines, and puts the synthetic points where the view has them.
    void goToMoment() {
        const bool onLanes = result_->workspace->plane.axes.cols() == 1;
        if (view_.frame) {
            points_.keepFirst(std::ssize(view_.frame->points));
        } else if (view_.newest) {
            points_.keepFirst(*view_.newest + 1);
        }
        for (std::size_t i = 0; view_.frame && i < points_.synthetic.size(); ++i) {
            const std::array<double, 2>& point = view_.frame->points[i];
            points_.synthetic[i] = {point[0], onLanes ? points_.synthetic[i].y() : point[1]};
        }
        addGround();
        addLinks();
        if (!view_.isUnfinished()) {
            addAll(Layer::Reasons, reasonsBeneath(*result_, points_, shownRows()));
        }
        if (view_.transport == 1) {
            return;
        }
        const auto glide = [this](Index point, QPointF start) {
            if (point == view_.newest.value_or(point)) {
                points_.synthetic[point] =
                    start + view_.transport * (points_.synthetic[point] - start);
            }
        };
        for (std::size_t i = 0; i < points_.prior.size(); ++i) {
            glide(points_.transported[i], points_.prior[i]);
        }
        forEachPair([&](Index point, Index from, Index /*to*/) { glide(point, points_[from]); },
                    Kinship::Moved);
    }

    /// Calls `visit(point, from, to)` for each point on show that lies between two rows, or is a
    /// copy. With `furthest`, also for those that were moved from a row.
    template <typename Visit>
    void forEachPair(Visit visit, Kinship furthest = Kinship::Average) const {
        for (const StepResult& step : result_->resampling.steps) {
            Index point = step.firstPoint;
            for (const std::array<Parent, 2>& pair : step.lineage.pairs()) {
                if (point < std::ssize(points_.synthetic) && step.lineage.kinship <= furthest) {
                    visit(point++, pair[0].row, pair[1].row);
                }
            }
        }
    }

    void add(Layer layer, Mark mark) {
        if (scene_.shows(layer)) {
            mark.layer = layer;
            panel_.marks.push_back(std::move(mark));
        }
    }

    void addAll(Layer layer, const std::vector<Mark>& marks) {
        std::ranges::for_each(marks, [&](const Mark& mark) { add(layer, mark); });
    }

    void add(const LayeredMarks& marks) {
        std::ranges::for_each(marks, [this](const auto& mark) { add(mark.first, mark.second); });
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

    void addLinks() {
        Segments transport;
        for (std::size_t i = 0; i < points_.prior.size(); ++i) {
            transport.emplace_back(points_.prior[i], points_.synthetic[points_.transported[i]]);
        }
        addLines(Layer::TransportLines,
                 {"Transport",
                  {.ink = Ink::Prior, .dash = Dash::Dotted, .size = 0.7, .strength = 0.55},
                  std::move(transport),
                  Role::Transport});
        if (scene_.planThreshold && !view_.isUnfinished()) {
            std::ranges::move(planMarks(*result_, points_, *scene_.planThreshold, panel_.notes),
                              std::back_inserter(panel_.marks));
        }

        std::unordered_set<Index> seen;
        const Index rows = std::ssize(points_.real) + result_->resampling.made();
        Segments parents;
        forEachPair([&](Index /*point*/, Index from, Index to) {
            if (from != to && seen.insert(std::min(from, to) * rows + std::max(from, to)).second) {
                parents.emplace_back(points_[from], points_[to]);
            }
        });
        addLines(Layer::ParentSegments, {"Parents",
                                         {.ink = Ink::Synthetic, .size = 0.8, .strength = 0.4},
                                         std::move(parents),
                                         Role::Parents});
        if (result_->metric && share() == 1) {
            addAll(Layer::Pairs, pairMarks(*result_->metric, points_));
        }
    }

    /// A copy would be hidden by its original, so it is drawn again, larger.
    void addCopies() {
        Points copies;
        forEachPair([&](Index point, Index from, Index to) {
            if (from == to && !result_->resampling.isRemoved(std::ssize(points_.real) + point)) {
                copies.push_back(points_.synthetic[point]);
            }
        });
        addPoints(Layer::Synthetic, {{}, pointLook(Ink::Synthetic, 1.9), copies});
    }

    RowFilter shownRows() const {
        return [this](Index row) { return scene_.shows(layerOfKind(kindOfRow(*result_, row))); };
    }

    void addMinority(const Points& points) {
        // A point's area shows its weight, as far as there is room.
        const double weight = result_ ? result_->resampling.weights.minority : 1;
        addPoints(Layer::Minority,
                  {backdrop_.minority.legend,
                   pointLook(Ink::Minority, std::clamp(std::sqrt(weight), 0.6, 1.8)), points,
                   Role::Minority});
    }

    /// Draws the ellipse, and then takes every mark as far into the learned space as the view has
    /// it.
    void showMetric() {
        const std::optional<PlaneMetric> metric =
            view_.frame ? view_.frame->metric
                        : result_->workspace->metricInPlane(result_->metric->map);
        if (!metric || result_->workspace->plane.axes.cols() == 1) {
            return;
        }
        const ViewBox& box = backdrop_.box;
        const Points& minority = backdrop_.minority.points;
        const QPointF centre = std::accumulate(minority.begin(), minority.end(), QPointF()) /
                               static_cast<double>(minority.size());
        add(Layer::Ellipse, ellipseMark(*metric, centre, 100 * (box.right - box.left)));
        if (view_.morph > 0) {
            warp(panel_.marks,
                 morphInto(*metric, QPointF(box.left + box.right, box.bottom + box.top) / 2,
                           view_.morph));
            panel_.subtitle = view_.morph < 1 ? "toward the learned space" : "in the learned space";
        }
    }

    void addPoints(Layer layer, Mark mark) {
        if (!std::get<Points>(mark.geometry).empty()) {
            add(layer, std::move(mark));
        }
    }

    void addOverlay(const std::string& name) {
        for (std::size_t i = 0;
             result_ && result_->resampling.made() == std::ssize(points_.synthetic) &&
             i < result_->quantities.size();
             ++i) {
            if (const Quantity& quantity = result_->quantities[i]; quantity.name == name) {
                std::ranges::move(quantityMarks(quantity, points_),
                                  std::back_inserter(panel_.marks));
            }
        }
    }

    /// A few numbered points to follow, since a cloud whose points trade places seems to stand
    /// still.
    void addTracers() {
        if (!view_.frame || view_.frame->round) {
            return;
        }
        Points tracers(points_.synthetic.begin(),
                       points_.synthetic.begin() +
                           std::min<Index>(std::ssize(points_.synthetic), 3));
        Labels numbers;
        for (const QPointF point : tracers) {
            numbers.push_back({point, QString::number(numbers.size() + 1)});
        }
        panel_.marks.push_back({{}, {.symbol = Symbol::Ring, .size = 2}, std::move(tracers)});
        panel_.marks.push_back({{}, {.size = 1.5}, std::move(numbers)});
    }

    const Scene& scene_;
    const Backdrop& backdrop_;
    const PanelView& view_;
    const PanelResult* result_;
    PlanePoints points_;
    FixedThreshold threshold_;
    std::vector<Mark> mistakes_;
    FigurePanel panel_;
};

} // namespace

FigurePanel buildPanel(const Scene& scene, const Backdrop& backdrop, const PanelView& view,
                       PlanePoints points, std::size_t number) {
    return PanelBuilder(scene, backdrop, view, std::move(points))
        .build(scene.panels[number], number == 0);
}

} // namespace ballast
