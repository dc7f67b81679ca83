#include "ui/figure/page/figure_content.h"

#include "core/results/panel_result.h"
#include "ui/charts/scene_chart.h"
#include "ui/figure/compose/animation.h"
#include "ui/figure/compose/still.h"

namespace ballast {
namespace {

bool haveSameRows(const Scene& a, const Scene& b) {
    return a.data == b.data && a.seed == b.seed;
}

std::vector<SharedResult> resultsOn(const SharedWorkspace& workspace, const Scene& scene,
                                    const Progress& progress) {
    std::vector<SharedResult> results;
    for (const Panel& panel : scene.panels) {
        results.push_back(std::make_shared<const PanelResult>(computePanel(
            workspace, panel, scene.seed,
            {.stop = progress.stop, .onActivity = progress.onActivity}, scene.protocol)));
    }
    return onBoundaryPlane(results, scene.planePanel);
}

void addResults(const Scene& whole, const KnownWork& known, const Progress& progress,
                FigureContent& content) {
    std::vector<SharedWorkspace> prepared;
    if (known.workspace) {
        prepared.push_back(known.workspace);
    }
    for (const Scene& scene : content.grid.scenes) {
        progress.report(std::ssize(content.parts), std::ssize(content.grid.scenes));
        if (!known.results.empty() && scene.setup() == whole.setup()) {
            content.parts.push_back({known.results});
            continue;
        }
        auto workspace = std::ranges::find_if(prepared, [&](const SharedWorkspace& one) {
            return isPreparedFor(*one, scene.data, scene.seed);
        });
        if (workspace == prepared.end()) {
            workspace =
                prepared.insert(workspace, prepare(scene.data, scene.seed, {progress.stop}));
        }
        content.parts.push_back({resultsOn(*workspace, scene, progress)});
    }
}

void addFrames(bool animated, const Progress& progress, FigureContent& content) {
    const auto count = static_cast<double>(content.parts.size());
    for (std::size_t i = 0; i < content.parts.size(); ++i) {
        FigureContent::Part& part = content.parts[i];
        Scene scene = content.grid.scenes[i];
        if (animated) {
            const auto done = static_cast<double>(i);
            Animation animation =
                animate(scene, part.results, progress.part(done / count, (done + 1) / count));
            part.frames = std::move(animation.frames);
            content.millisecondsPerFrame = animation.millisecondsPerFrame;
        } else {
            scene.setShown(Layer::Scores, scene.figure.arguments()[scoresKey]);
            part.frames = {stillOf(scene, part.results, progress.stop)};
        }
    }
}

/// Settings are compared by eye, so the panels of one data set show the same part of its plane.
void shareViews(FigureContent& content) {
    for (const FigureGrid::Place& place : content.grid.places) {
        std::vector<Figure>& frames = content.parts[place.scene].frames;
        ViewBox view = frames[0].view;
        for (const FigureGrid::Place& other : content.grid.places) {
            const Figure& figure = content.figureAt(other, 0);
            if (other.data == place.data && figure.xLabel == frames[0].xLabel &&
                figure.yLabel == frames[0].yLabel && figure.units == frames[0].units) {
                view = {
                    std::min(view.left, figure.view.left), std::max(view.right, figure.view.right),
                    std::min(view.bottom, figure.view.bottom), std::max(view.top, figure.view.top)};
            }
        }
        std::ranges::for_each(frames, [&](Figure& frame) { frame.view = view; });
    }
}

/// Of all the panels that have the rows of the first.
Chart chartBeside(const ChartSource& source, const FigureContent& content,
                  const Progress& progress) {
    Scene scene = content.grid.scenes[0];
    scene.panels.clear();
    std::vector<SharedResult> results;
    for (const FigureGrid::Place& place : content.grid.places) {
        if (const Scene& own = content.grid.scenes[place.scene]; haveSameRows(own, scene)) {
            scene.panels.push_back(own.panels[place.panel]);
            if (!content.parts.empty()) {
                results.push_back(content.parts[place.scene].results[place.panel]);
            }
        }
    }
    Chart chart = chartOf(source, scene, results, progress);
    if (!chart.plots.empty() && scene.panels.size() < content.grid.places.size()) {
        chart.footnotes << "The chart is of the data in the first panel.";
    }
    return chart;
}

} // namespace

Index FigureContent::frameCount() const {
    Index count = 1;
    for (const Part& part : parts) {
        count = std::max(count, std::ssize(part.frames));
    }
    return count;
}

const Figure& FigureContent::figureAt(const FigureGrid::Place& place, Index frame) const {
    const std::vector<Figure>& frames = parts[place.scene].frames;
    return frames[std::min(frame, std::ssize(frames) - 1)];
}

FigureContent contentOf(const Scene& scene, bool animated, const KnownWork& known,
                        const Progress& progress) {
    const ChartSource source = chartSourceOf(scene.figure);
    const bool hasPoints = source.kind == ChartKind::None || scene.figure.arguments()[pointsKey];
    if (animated && !hasPoints) {
        throw InputError("a chart alone is a still figure: a .pdf, .svg, .png or .tex");
    }
    // A chart alone is of the scene's own methods, whatever grid its points would have.
    FigureContent content{gridOf(hasPoints ? scene : Scene{scene.setup()})};
    if (hasPoints || (isOfResults(source) && !known.chart)) {
        addResults(scene, known, progress, content);
    }
    if (hasPoints) {
        addFrames(animated, progress, content);
        shareViews(content);
    }
    content.chart = known.chart ? *known.chart : chartBeside(source, content, progress);
    if (!hasPoints) {
        content.grid.places.clear();
    }
    return content;
}

Scene contentSettingsOf(Scene scene) {
    const FigureSettings& figure = scene.figure;
    FigureSettings needed{.values = figure.values,
                          .animate = figure.animate,
                          .moreData = figure.moreData,
                          .gridRows = figure.gridRows,
                          .gridColumns = figure.gridColumns,
                          .chartColumn = figure.chartColumn,
                          .chartClass = figure.chartClass};
    std::erase_if(needed.values, [](const Settings::value_type& value) {
        return !findParameter(contentParameters(), value.first) && value.first != scoresKey.name &&
               !findParameter(animationParameters(), value.first);
    });
    // A chart's curves are named by the titles.
    if (chartSourceOf(figure).kind == ChartKind::None) {
        std::ranges::for_each(scene.panels, [](Panel& panel) { panel.title.clear(); });
    }
    return {scene.setup(), {}, needed};
}

} // namespace ballast
