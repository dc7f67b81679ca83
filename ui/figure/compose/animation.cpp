#include "ui/figure/compose/animation.h"

#include "core/base/lists.h"
#include "core/evaluate/grid.h"
#include "core/results/panel_result.h"
#include "core/results/solver_trace.h"
#include "core/scene/scene_sliders.h"
#include "ui/figure/compose/build_figure.h"
#include "ui/figure/model/qt_text.h"

#include <cmath>
#include <numbers>

namespace ballast {
namespace {

std::vector<PanelView> viewsOf(const std::vector<SharedResult>& results) {
    return transformed(results, [](const SharedResult& result) { return PanelView{result}; });
}

std::vector<SceneSlider> numbersIn(const Scene& scene) {
    return keptIf(slidersOf(scene), [](const SceneSlider& slider) {
        return slider.entry.parameter->choices.empty();
    });
}

/// The ends given as KEY=FROM:TO; or two decades each side of an automatic number; or the slider's.
GivenRange endsOf(const SceneSlider& slider, const std::string& given,
                  const std::vector<SharedResult>& results) {
    const Parameter& parameter = *slider.entry.parameter;
    if (!given.empty()) {
        return parseRange(slider.entry, given);
    }
    if (parameter.multiples) {
        return {*parameter.multiples, true};
    }
    if (slider.panel && parameter.scale == Parameter::Scale::Log) {
        if (const auto automatic = results[*slider.panel]->resampling.automatic(slider.entry)) {
            return {{*automatic / 100, *automatic * 100}};
        }
    }
    return {parameter.slider};
}

Animation sweep(Scene scene, const std::vector<SharedResult>& results, Index count,
                const Progress& progress) {
    const std::string& request = scene.figure.animate;
    const std::string key = request.substr(0, request.find('='));
    std::vector<SceneSlider> sliders = numbersIn(scene);
    std::erase_if(sliders, [&](const SceneSlider& slider) { return !slider.entry.isCalled(key); });
    if (sliders.empty()) {
        throw InputError("there is no {} to animate; choose from {}", inQuotes(key),
                         joined(idsOf(animationsOf(scene))));
    }
    Animation animation{.millisecondsPerFrame = 100};
    SharedWorkspace workspace = results[0]->workspace;
    for (Index frame = 0; frame < count; ++frame) {
        progress.report(frame, count);
        std::map<Index, QString> subtitles;
        for (const SceneSlider& slider : sliders) {
            const GivenRange range =
                endsOf(slider, request.substr(std::min(key.size() + 1, request.size())), results);
            const double share = static_cast<double>(frame) / static_cast<double>(count - 1);
            const double number = valueAlong(*slider.entry.parameter, range.ends, share);
            const Value value = range.ofMultiples ? asMultiple(number) : number;
            slider.set(scene, value);
            subtitles[slider.panel.value_or(0)] = qt(describeValue(*slider.entry.parameter, value));
        }
        if (!isPreparedFor(*workspace, scene.data, scene.seed)) {
            workspace = prepare(scene.data, scene.seed);
        }
        std::vector<PanelView> views;
        for (const Panel& panel : scene.panels) {
            views.push_back({std::make_shared<const PanelResult>(
                computePanel(workspace, panel, scene.seed, {progress.stop}, scene.protocol))});
        }
        Figure& figure = animation.frames.emplace_back(buildFigure(scene, *workspace, views));
        for (const auto& subtitle : subtitles) {
            figure.panels[subtitle.first].subtitle = subtitle.second;
        }
    }
    return animation;
}

Animation solver(const Scene& scene, const std::vector<SharedResult>& results,
                 const Progress& progress) {
    std::vector<SolverTrace> traces;
    std::size_t count = 0;
    for (const SharedResult& result : results) {
        count = std::max(
            count, traces.emplace_back(traceSolver(*result, scene.seed, progress.stop)).size());
    }
    if (count == 0) {
        throw InputError("no panel has a solver to animate");
    }
    Animation animation{.millisecondsPerFrame = 350};
    std::vector<PanelView> views = viewsOf(results);
    // A long run is thinned evenly, and keeps both its ends.
    const std::size_t shown = std::min<std::size_t>(count, mostFrames);
    for (std::size_t number = 0; number < shown; ++number) {
        progress.report(static_cast<Index>(number), static_cast<Index>(shown));
        const std::size_t frame = number * (count - 1) / std::max<std::size_t>(shown - 1, 1);
        for (std::size_t i = 0; i < views.size(); ++i) {
            views[i].frame = traces[i].empty()
                                 ? nullptr
                                 : std::make_shared<const SolverFrame>(
                                       traces[i][std::min(frame, traces[i].size() - 1)]);
        }
        animation.frames.push_back(buildFigure(scene, *results[0]->workspace, views));
    }
    if (shown < count) {
        animation.millisecondsPerFrame = 100;
        animation.frames[0].panels[0].notes.push_back(
            Note::info("{} of the solver's {} steps are shown", shown, count));
    }
    return animation;
}

/// Eases one of the view's shares from 0 to 1.
Animation glide(double PanelView::*share, const Scene& scene,
                const std::vector<SharedResult>& results, Index count, const Progress& progress) {
    Animation animation;
    std::vector<PanelView> views = viewsOf(results);
    for (Index frame = 0; frame < count; ++frame) {
        progress.report(frame, count);
        const double angle =
            std::numbers::pi * static_cast<double>(frame) / static_cast<double>(count - 1);
        for (PanelView& view : views) {
            view.*share = (1 - std::cos(angle)) / 2;
        }
        animation.frames.push_back(buildFigure(scene, *results[0]->workspace, views));
    }
    return animation;
}

} // namespace

std::vector<Choice> animationsOf(const Scene& scene) {
    std::vector<Choice> choices{{motion::transport, "The transport"},
                                {motion::solver, "The solver"}};
    if (std::ranges::any_of(scene.panels,
                            [](const Panel& panel) { return panel.recipe.learnsMetric(); })) {
        choices.push_back({motion::metric, "The learned space"});
    }
    for (const SceneSlider& slider : numbersIn(scene)) {
        if (!contains(choices, slider.entry.key, &Choice::id)) {
            choices.push_back({slider.entry.key, slider.entry.parameter->label});
        }
    }
    return choices;
}

Animation animate(Scene scene, const std::vector<SharedResult>& results, const Progress& progress) {
    // Scores belong to a finished result, and most frames are not one.
    scene.hidden.insert(Layer::Scores);
    scene.view = buildFigure(scene, *results[0]->workspace, viewsOf(results)).view;
    const Index count = scene.figure.arguments()[framesKey];
    if (scene.figure.animate == motion::transport) {
        return glide(&PanelView::transport, scene, results, count, progress);
    }
    if (scene.figure.animate == motion::metric &&
        std::ranges::any_of(
            results, [](const SharedResult& result) { return result->metric.has_value(); })) {
        return glide(&PanelView::morph, scene, results, count, progress);
    }
    return scene.figure.animate == motion::solver ? solver(scene, results, progress)
                                                  : sweep(scene, results, count, progress);
}

} // namespace ballast
