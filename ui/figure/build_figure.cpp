#include "ui/figure/build_figure.h"

#include "core/samplers/samplers.h"
#include "ui/figure/plane_points.h"
#include "ui/figure/stacks.h"
#include "ui/qt_text.h"

#include <algorithm>

namespace ballast {
namespace {

constexpr std::size_t mostLines = 1000;

/// "λ = 31200, ε = 600": the automatic parameters, and those the user has changed.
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

QString classLegend(const Workspace& workspace, bool minority) {
    const QString side = minority ? "Minority" : "Majority";
    const std::vector<std::string> names = workspace.selection.classNames(minority);
    const bool ownData = workspace.table->format != "generated" && workspace.table->rows() > 0;
    if (!ownData || names.size() > 2) {
        return side;
    }
    const QString all = qt(joined(names)).simplified();
    return QString("%1 (%2)").arg(side, all.size() > 24 ? all.left(23) + u'…' : all);
}

class PanelBuilder {
public:
    PanelBuilder(const Scene& scene, FigurePanel& panel) : scene_(scene), panel_(panel) {}

    void add(Layer layer, Mark mark) {
        if (scene_.shows(layer)) {
            panel_.marks.push_back(std::move(mark));
        }
    }

    void addShading(const PanelResult& result) {
        const Line line = boundaryOf(*result.workspace, *result.after);
        add(Layer::Shading, {{}, {.ink = Ink::Minority, .strength = 0.055}, HalfPlane{line}});
        add(Layer::Shading, {{},
                             {.ink = Ink::Majority, .strength = 0.09},
                             HalfPlane{{-line.normal, -line.offset}}});
    }

    void addLinks(const PanelResult& result, const PlanePoints& points) {
        Segments transport;
        for (std::size_t i = 0; i < points.prior.size(); ++i) {
            transport.emplace_back(points.prior[i], points.synthetic[i]);
        }
        addLines(Layer::TransportLines, "Transport",
                 {.ink = Ink::Prior, .dash = Dash::Dotted, .size = 0.7, .strength = 0.55},
                 std::move(transport));

        std::set<std::pair<Index, Index>> seen;
        Segments parents;
        for (const std::array<Parent, 2>& pair : result.oversampling.lineage.pairs()) {
            if (pair[0].row != pair[1].row &&
                seen.insert(std::minmax(pair[0].row, pair[1].row)).second) {
                parents.emplace_back(points.real[pair[0].row], points.real[pair[1].row]);
            }
        }
        addLines(Layer::ParentSegments, "Parents",
                 {.ink = Ink::Synthetic, .size = 0.8, .strength = 0.4}, std::move(parents));
    }

    /// A copy would be hidden by its original, so it is drawn again, larger.
    void addCopies(const PanelResult& result, const PlanePoints& points) {
        Points copies;
        const auto& pairs = result.oversampling.lineage.pairs();
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            if (pairs[i][0].row == pairs[i][1].row) {
                copies.push_back(points.synthetic[i]);
            }
        }
        addPoints(Layer::Synthetic, {},
                  {.ink = Ink::Synthetic, .symbol = Symbol::Diamond, .size = 1.9}, copies);
    }

    void addBoundaries(const PanelResult& result) {
        const Workspace& workspace = *result.workspace;
        const QString slice = workspace.showsSlice() ? " (slice)" : "";
        if (result.made() > 0 && !isFlat(*result.before, workspace.working.points)) {
            add(Layer::Ghost, {"Before" + slice,
                               {.ink = Ink::Faint, .size = 1.8, .strength = 0.55},
                               levelLine(workspace, *result.before)});
        }
        if (!isFlat(*result.after, workspace.working.points)) {
            for (const double level : {-1, 1}) {
                add(Layer::Margins, {"Margin",
                                     {.dash = Dash::Dashed, .strength = 0.6},
                                     levelLine(workspace, *result.after, level)});
            }
            add(Layer::Boundary,
                {"SVM boundary" + slice, {.size = 1.8}, levelLine(workspace, *result.after)});
        }
    }

    void addPoints(Layer layer, const QString& legend, const Look& look, const Points& points) {
        if (!points.empty()) {
            add(layer, {legend, look, points});
        }
    }

    void addCounts(Layer of, Ink ink, const Labels& counts) {
        if (scene_.shows(of) && !counts.empty()) {
            add(Layer::Counts, {{}, {.ink = ink}, counts});
        }
    }

private:
    /// A flat model's w is rounding noise. Only the sign of its scores means anything.
    static Line boundaryOf(const Workspace& workspace, const LinearModel& model) {
        const Matrix& points = workspace.working.points;
        return isFlat(model, points) ? Line{{}, model.scores(points).mean()}
                                     : levelLine(workspace, model);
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

    const Scene& scene_;
    FigurePanel& panel_;
};

/// The real points of one class, which every panel shows alike.
struct ClassPoints {
    QString legend;
    Points points;
    Labels counts;

    ClassPoints(const Workspace& workspace, const Points& real, bool minority)
        : legend(classLegend(workspace, minority)) {
        for (std::size_t i = 0; i < real.size(); ++i) {
            if (workspace.working.isMinority[i] == minority) {
                points.push_back(real[i]);
            }
        }
        counts = stackCounts(points);
    }
};

} // namespace

Figure buildFigure(const Scene& scene, const Workspace& workspace,
                   const std::vector<SharedResult>& results) {
    const PlanePoints data(workspace);
    const ClassPoints minority(workspace, data.real, true);
    const ClassPoints majority(workspace, data.real, false);
    const ViewBox dataBox = fitView(data.real, {});
    Figure figure{.xLabel = qt(workspace.axisLabel(0)),
                  .yLabel = qt(workspace.axisLabel(1)),
                  .legend = scene.shows(Layer::Legend)};

    std::vector<PlanePoints> made;
    std::vector<const Points*> alsoInView;
    made.reserve(results.size());
    for (std::size_t i = 0; i < results.size(); ++i) {
        const PanelResult* const result = results[i].get();
        const PlanePoints& points = result ? made.emplace_back(*result) : data;
        FigurePanel& panel = figure.panels.emplace_back();
        panel.title = qt(findSampler((result ? result->panel : scene.panels[i]).method).name);
        PanelBuilder builder(scene, panel);
        const bool classified = result && result->after;
        if (result) {
            panel.subtitle = describeSettings(*result);
            std::ranges::transform(result->notes, std::back_inserter(panel.notes), qt);
        }
        if (classified) {
            builder.addShading(*result);
            builder.addLinks(*result, points);
        }
        builder.addPoints(Layer::Majority, majority.legend, {.ink = Ink::Majority},
                          majority.points);
        builder.addPoints(Layer::Prior, "Prior", {Ink::Prior, Symbol::Cross}, points.prior);
        builder.addPoints(Layer::Synthetic, "Synthetic", {Ink::Synthetic, Symbol::Diamond},
                          points.synthetic);
        if (classified) {
            builder.addCopies(*result, points);
            builder.addBoundaries(*result);
        }
        builder.addPoints(Layer::Minority, minority.legend, {Ink::Minority, Symbol::Triangle},
                          minority.points);
        builder.addCounts(Layer::Synthetic, Ink::Synthetic,
                          stackCounts(points.synthetic, 0.005 * (dataBox.right - dataBox.left)));
        builder.addCounts(Layer::Minority, Ink::Minority, minority.counts);
        builder.addCounts(Layer::Majority, Ink::Majority, majority.counts);

        alsoInView.push_back(&points.synthetic);
        if (scene.shows(Layer::Prior)) {
            alsoInView.push_back(&points.prior);
        }
    }
    figure.view = scene.view ? *scene.view : fitView(data.real, alsoInView);
    return figure;
}

} // namespace ballast
