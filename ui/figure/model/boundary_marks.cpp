#include "ui/figure/model/boundary_marks.h"

#include "core/pipeline/catalogue.h"
#include "ui/figure/model/plane_points.h"
#include "ui/figure/model/qt_text.h"

namespace ballast {
namespace {

const HalfPlane wholePlane{{{}, 1}};

QString boundaryName(const PanelResult& result, bool namesClassifier) {
    return namesClassifier ? qt(wordsFor(result.recipe.classifier).label) + " boundary"
                           : "Boundary";
}

} // namespace

Region regionAbove(const Workspace& workspace, SharedPlaneScores scores, double level) {
    return {std::move(scores), level, false,
            workspace.plane.axes.cols() == 1 ? QTransform::fromScale(1, 0) : QTransform()};
}

Geometry areaAbove(Geometry edge) {
    if (auto* const region = std::get_if<Region>(&edge)) {
        region->filled = true;
        return edge;
    }
    return HalfPlane{std::get<Line>(edge)};
}

Mark sideMark(Geometry edge, const MarkStyle& look) {
    return {{}, look, areaAbove(std::move(edge))};
}

LayeredMarks regionShades(const PanelResult& result, bool arrived) {
    LayeredMarks marks;
    const std::vector<SharedPlaneScores>& regions =
        arrived ? result.regionsAfter : result.regionsBefore;
    for (std::size_t place = 0; place < regions.size(); ++place) {
        if (regions[place]) {
            Region region = regionAbove(*result.workspace, regions[place], 0);
            region.filled = true;
            marks.push_back(
                {Layer::Shading,
                 {{}, {.ink = classLook(place).ink, .strength = 0.11}, region, Role::Regions}});
        }
    }
    return marks;
}

LayeredMarks regionBorders(const PanelResult& result, bool arrived, bool namesClassifier) {
    const QString slice = result.workspace->showsSlice() ? " (slice)" : "";
    LayeredMarks marks;
    const auto add = [&](Layer layer, const std::vector<SharedPlaneScores>& regions, Mark mark) {
        // Each border of the first class is one of another's too.
        for (std::size_t place = 1; place < regions.size(); ++place) {
            if (regions[place]) {
                mark.geometry = regionAbove(*result.workspace, regions[place], 0);
                marks.emplace_back(layer, mark);
            }
        }
    };
    if (result.changesAnything()) {
        add(Layer::Ghost, result.regionsBefore,
            {"Before" + slice, {.ink = Ink::Faint}, {}, Role::BoundaryBefore});
    }
    add(Layer::Boundary, arrived ? result.regionsAfter : result.regionsBefore,
        {boundaryName(result, namesClassifier) + slice, {.size = 1.3}, {}, Role::Boundary});
    return marks;
}

ClassifierMarks::ClassifierMarks(const PanelResult& result, FixedThreshold threshold, double share)
    : result_(result), decision_(result.decision.at(threshold)), cut_(share * decision_.cut),
      slice_(result.isDrawnExactly() ? "" : " (slice)") {
    if (result.planeAfter) {
        // A curved boundary cannot be blended, so it changes once the points have arrived.
        curved_ = share < 1 ? result.planeBefore : result.planeAfter;
        cut_ = share < 1 ? 0 : cut_;
        return;
    }
    const LinearModel& before = *result.baseline->hyperplane();
    const LinearModel& after = *result.model->hyperplane();
    hyperplane_.emplace((1 - share) * before.w + share * after.w,
                        (1 - share) * before.b + share * after.b);
    if (const Matrix& real = result.workspace->working.points; isFlat(*hyperplane_, real)) {
        flatScore_ = hyperplane_->scores(real).mean();
    }
}

Geometry ClassifierMarks::edgeAt(double level) const {
    if (curved_) {
        return regionAbove(*result_.workspace, curved_, level);
    }
    return flatScore_ ? Line{{}, *flatScore_ - level}
                      : levelLine(*result_.workspace, *hyperplane_, level);
}

LayeredMarks ClassifierMarks::bands() const {
    const QString legend =
        (decision_.calibration ? "Probability, 0 to 1 in tenths" : "Score, −2 to 2 in halves") +
        slice_;
    std::vector<double> levels;
    for (int band = 1; band < bandCount; ++band) {
        levels.push_back(decision_.calibration
                             ? decision_.cutAt(static_cast<double>(band) / bandCount)
                             : (band - bandCount / 2.0) / 2);
    }
    const int parted = static_cast<int>(std::ranges::upper_bound(levels, cut_) - levels.begin());
    // Each covers those before it.
    LayeredMarks marks;
    const auto add = [&](int band, Ink side, Geometry area) {
        marks.push_back(
            {Layer::Bands, {legend, bandLook(band, side, parted), std::move(area), Role::Bands}});
    };
    for (int band = 0; band < bandCount; ++band) {
        add(band, band <= parted ? Ink::Majority : Ink::Minority,
            band == 0 ? wholePlane : areaAbove(edgeAt(levels[band - 1])));
        if (band == parted) {
            add(band, Ink::Minority, areaAbove(edgeAt(cut_)));
        }
    }
    return marks;
}

LayeredMarks ClassifierMarks::boundaryBefore() const {
    const ClassifierMarks before(result_, {}, 0);
    if (before.flatScore_ || (!result_.changesAnything() && decision_.cut == 0)) {
        return {};
    }
    const MarkStyle look = curved_ ? MarkStyle{.ink = Ink::Faint} : beforeLook;
    return {{Layer::Ghost,
             {result_.workspace->showsSlice() ? "Before (slice)" : "Before", look, before.edgeAt(0),
              Role::BoundaryBefore}}};
}

LayeredMarks ClassifierMarks::boundary(bool namesClassifier) const {
    if (flatScore_) {
        return {};
    }
    const Component& classifier = result_.recipe.classifier;
    LayeredMarks marks;
    if (findClassifier(classifier.id).traits.scores == ScoreKind::Margin) {
        for (const double level : {-1, 1}) {
            marks.push_back(
                {Layer::Margins,
                 {"Margin", {.dash = Dash::Dotted, .strength = 0.6}, edgeAt(level), Role::Margin}});
        }
    }
    const QString name = boundaryName(result_, namesClassifier);
    // A curved boundary winds among the points, so it is thinner than a straight one.
    marks.push_back({Layer::Boundary,
                     {name + slice_, {.size = curved_ ? 1.3 : 2}, edgeAt(cut_), Role::Boundary}});
    return marks;
}

} // namespace ballast
