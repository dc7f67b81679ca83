#include "ui/figure/build_figure.h"

#include "core/evaluate/assessment.h"
#include "core/explain/solver_trace.h"
#include "core/samplers/samplers.h"
#include "ui/figure/captions.h"
#include "ui/figure/overlays.h"
#include "ui/figure/stacks.h"
#include "ui/qt_text.h"

#include <algorithm>

namespace ballast {
namespace {

constexpr std::size_t mostLines = 1000;

/// The real points of one class, which every panel shows alike.
struct ClassPoints {
    QString legend;
    Points points;
    Labels counts;

    ClassPoints(const Workspace& workspace, const Points& real, bool minority)
        : legend(describeClass(workspace, minority)) {
        for (std::size_t i = 0; i < real.size(); ++i) {
            if (workspace.working.isMinority[i] == minority) {
                points.push_back(real[i]);
            }
        }
        counts = stackCounts(points);
    }
};

/// What is the same in every panel.
struct Backdrop {
    PlanePoints data;
    ClassPoints minority;
    ClassPoints majority;
    ViewBox box;

    explicit Backdrop(const Workspace& workspace)
        : data(workspace), minority(workspace, data.real, true),
          majority(workspace, data.real, false), box(fitView(data.real, {})) {}
};

class PanelBuilder {
public:
    PanelBuilder(const Scene& scene, const Backdrop& backdrop, const PanelView& view,
                 PlanePoints points)
        : scene_(scene), backdrop_(backdrop), view_(view), result_(view.result.get()),
          points_(std::move(points)) {}

    FigurePanel build(const Panel& settings) {
        panel_.title = qt(findSampler((result_ ? result_->panel : settings).method).name);
        const bool classified = result_ && result_->after;
        if (result_) {
            panel_.subtitle = view_.frame ? QString("iteration %1").arg(view_.frame->iteration)
                                          : describeSettings(*result_);
            const bool svmShown = scene_.shows(Layer::Boundary) || scene_.shows(Layer::Shading) ||
                                  scene_.shows(Layer::Scores);
            std::transform(result_->notes.begin(),
                           result_->notes.end() - (svmShown ? 0 : result_->classifierNotes),
                           std::back_inserter(panel_.notes), qt);
        }
        if (scene_.shows(Layer::Scores)) {
            panel_.footer = describeScores(view_.assessment);
        }
        if (classified) {
            goToMoment();
        }
        addPoints(Layer::Majority, backdrop_.majority.legend, pointLook(Ink::Majority),
                  backdrop_.majority.points);
        addPoints(Layer::Prior, "Prior", pointLook(Ink::Prior), points_.prior);
        addPoints(Layer::Synthetic, "Synthetic", pointLook(Ink::Synthetic), points_.synthetic);
        if (classified) {
            addCopies();
            addBoundaries();
        }
        addPoints(Layer::Minority, backdrop_.minority.legend, pointLook(Ink::Minority),
                  backdrop_.minority.points);
        addWorkings(settings.workings);
        addTracers();
        // Transport heaps points up without quite making them coincide.
        const double heapRadius =
            points_.prior.empty() ? 0 : 0.005 * (backdrop_.box.right - backdrop_.box.left);
        addCounts(Layer::Synthetic, Ink::Synthetic, stackCounts(points_.synthetic, heapRadius));
        addCounts(Layer::Minority, Ink::Minority, backdrop_.minority.counts);
        addCounts(Layer::Majority, Ink::Majority, backdrop_.majority.counts);
        if (result_ && view_.focus) {
            if (!scene_.shows(Layer::Prior)) {
                points_.prior.clear();
            }
            spotlight(*result_, points_, *view_.focus, panel_.marks);
        }
        return std::move(panel_);
    }

private:
    /// Lays down the shading and the lines, and puts the synthetic points where the view has them.
    void goToMoment() {
        const LinearModel& before = *result_->before;
        const LinearModel& after = *result_->after;
        // While the solver is at work there is only the first SVM.
        const double share = view_.frame ? 0 : view_.transport;
        model_ = {(1 - share) * before.w + share * after.w,
                  (1 - share) * before.b + share * after.b};
        const bool onLanes = result_->workspace->plane.axes.cols() == 1;
        for (std::size_t i = 0; view_.frame && i < points_.synthetic.size(); ++i) {
            const std::array<double, 2>& point = view_.frame->points[i];
            points_.synthetic[i] = {point[0], onLanes ? points_.synthetic[i].y() : point[1]};
        }
        addShading();
        addLinks();
        const auto& pairs = result_->oversampling.lineage.pairs();
        for (std::size_t i = 0; view_.transport < 1 && i < points_.synthetic.size(); ++i) {
            const QPointF start = pairs.empty() ? points_.prior[i] : points_.real[pairs[i][0].row];
            points_.synthetic[i] = start + view_.transport * (points_.synthetic[i] - start);
        }
    }

    void add(Layer layer, Mark mark) {
        if (scene_.shows(layer)) {
            panel_.marks.push_back(std::move(mark));
        }
    }

    void addShading() {
        // A flat model's w is rounding noise. Only the sign of its scores means anything.
        const Matrix& real = result_->workspace->working.points;
        const Line line = isFlat(model_, real) ? Line{{}, model_.scores(real).mean()}
                                               : levelLine(*result_->workspace, model_);
        add(Layer::Shading, {{}, sideLook(Ink::Minority), HalfPlane{line}});
        add(Layer::Shading, {{}, sideLook(Ink::Majority), HalfPlane{{-line.normal, -line.offset}}});
    }

    void addLines(Layer layer, const QString& legend, const Look& look, Segments lines) {
        if (lines.empty() || !scene_.shows(layer)) {
            return;
        }
        // The points come in random order, so the first lines are a fair sample.
        if (lines.size() > mostLines) {
            panel_.notes
                << QString("%1 of the %2 lines are drawn").arg(mostLines).arg(lines.size());
            lines.resize(mostLines);
        }
        add(layer, {legend, look, std::move(lines)});
    }

    void addLinks() {
        Segments transport;
        for (std::size_t i = 0; i < points_.prior.size(); ++i) {
            transport.emplace_back(points_.prior[i], points_.synthetic[i]);
        }
        addLines(Layer::TransportLines, "Transport",
                 {.ink = Ink::Prior, .dash = Dash::Dotted, .size = 0.7, .strength = 0.55},
                 std::move(transport));
        if (scene_.planThreshold && !view_.frame) {
            std::ranges::move(planMarks(*result_, points_, *scene_.planThreshold, panel_.notes),
                              std::back_inserter(panel_.marks));
        }

        std::set<std::pair<Index, Index>> seen;
        Segments parents;
        for (const std::array<Parent, 2>& pair : result_->oversampling.lineage.pairs()) {
            if (pair[0].row != pair[1].row &&
                seen.insert(std::minmax(pair[0].row, pair[1].row)).second) {
                parents.emplace_back(points_.real[pair[0].row], points_.real[pair[1].row]);
            }
        }
        addLines(Layer::ParentSegments, "Parents",
                 {.ink = Ink::Synthetic, .size = 0.8, .strength = 0.4}, std::move(parents));
    }

    /// A copy would be hidden by its original, so it is drawn again, larger.
    void addCopies() {
        Points copies;
        const auto& pairs = result_->oversampling.lineage.pairs();
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            if (pairs[i][0].row == pairs[i][1].row) {
                copies.push_back(points_.synthetic[i]);
            }
        }
        addPoints(Layer::Synthetic, {}, pointLook(Ink::Synthetic, 1.9), copies);
    }

    void addBoundaries() {
        const Workspace& workspace = *result_->workspace;
        const QString slice = workspace.showsSlice() ? " (slice)" : "";
        if (result_->made() > 0 && !isFlat(*result_->before, workspace.working.points)) {
            add(Layer::Ghost, {"Before" + slice,
                               {.ink = Ink::Faint, .size = 1.8, .strength = 0.55},
                               levelLine(workspace, *result_->before)});
        }
        if (!isFlat(model_, workspace.working.points) && !view_.frame) {
            for (const double level : {-1, 1}) {
                add(Layer::Margins, {"Margin",
                                     {.dash = Dash::Dashed, .strength = 0.6},
                                     levelLine(workspace, model_, level)});
            }
            add(Layer::Boundary,
                {"SVM boundary" + slice, {.size = 1.8}, levelLine(workspace, model_)});
        }
    }

    void addPoints(Layer layer, const QString& legend, const Look& look, const Points& points) {
        if (!points.empty()) {
            add(layer, {legend, look, points});
        }
    }

    void addWorkings(const std::string& name) {
        for (std::size_t i = 0; result_ && i < result_->quantities.size(); ++i) {
            if (const Quantity& quantity = result_->quantities[i]; quantity.name == name) {
                std::ranges::move(quantityMarks(quantity, points_),
                                  std::back_inserter(panel_.marks));
            }
        }
    }

    /// A few numbered points to follow, since a cloud whose points trade places seems to stand
    /// still.
    void addTracers() {
        if (!view_.frame) {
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

    void addCounts(Layer of, Ink ink, const Labels& counts) {
        if (scene_.shows(of) && !counts.empty() && view_.transport == 1 && !view_.frame) {
            add(Layer::Counts, {{}, {.ink = ink}, counts});
        }
    }

    const Scene& scene_;
    const Backdrop& backdrop_;
    const PanelView& view_;
    const PanelResult* result_;
    PlanePoints points_;
    /// The SVM at the view's moment.
    LinearModel model_;
    FigurePanel panel_;
};

} // namespace

Figure buildFigure(const Scene& scene, const Workspace& workspace,
                   const std::vector<PanelView>& views) {
    const Backdrop backdrop(workspace);
    Figure figure{.xLabel = qt(workspace.axisLabel(0)),
                  .yLabel = qt(workspace.axisLabel(1)),
                  .legend = scene.shows(Layer::Legend) ? LegendPlace::Below : LegendPlace::None};
    std::vector<Points> alsoInView;
    for (std::size_t i = 0; i < views.size(); ++i) {
        const PanelView& view = views[i];
        PlanePoints points = view.result ? PlanePoints(*view.result) : backdrop.data;
        alsoInView.push_back(points.synthetic);
        if (scene.shows(Layer::Prior)) {
            alsoInView.push_back(points.prior);
        }
        figure.panels.push_back(
            PanelBuilder(scene, backdrop, view, std::move(points)).build(scene.panels[i]));
        if (scene.shows(Layer::Scores) && view.assessment && view.assessment->unseen) {
            figure.footnote = "Scores are on " + qt(view.assessment->basis) +
                              ", unseen by the method and the SVM.";
        }
    }
    figure.view = scene.view ? *scene.view
                             : fitView(scene.shows(Layer::Majority) ? backdrop.data.real
                                                                    : backdrop.minority.points,
                                       alsoInView);
    return figure;
}

} // namespace ballast
