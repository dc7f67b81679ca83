#include "ui/figure/compose/animation.h"

#include "core/base/lists.h"
#include "core/evaluate/grid.h"
#include "core/results/panel_result.h"
#include "core/results/solver_trace.h"
#include "core/results/stages.h"
#include "core/scene/scene_sliders.h"
#include "ui/figure/compose/build_figure.h"
#include "ui/figure/compose/stage_panel.h"
#include "ui/figure/compose/still.h"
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
        SliderPicture picture;
        for (const SceneSlider& slider : sliders) {
            const GivenRange range =
                endsOf(slider, request.substr(std::min(key.size() + 1, request.size())), results);
            const double share = static_cast<double>(frame) / static_cast<double>(count - 1);
            const double number = valueAlong(*slider.entry.parameter, range.ends, share);
            const auto valueOf = [&](double along) {
                return range.ofMultiples ? asMultiple(along) : Value(along);
            };
            const auto textOf = [&](double along) {
                return qt(describeValue(*slider.entry.parameter, valueOf(along))).section(" = ", 1);
            };
            const Value value = valueOf(number);
            picture = {qt(slider.entry.parameter->label).simplified(), textOf(range.ends.low),
                       textOf(range.ends.high), textOf(number), share};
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
            views.back().marginless = marginlessFor(scene, *views.back().result, progress.stop);
        }
        Figure& figure = animation.frames.emplace_back(buildFigure(scene, *workspace, views));
        figure.slider = picture;
        for (const auto& subtitle : scene.stage ? std::map<Index, QString>() : subtitles) {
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

/// Each rests long enough to be read. The new points first move to their places.
Animation stages(Scene scene, const std::vector<SharedResult>& results, Index count,
                 const Progress& progress) {
    Animation animation;
    for (const Named<MethodStage>& stage : stageChoices) {
        scene.stage = stage.value;
        if (std::ranges::none_of(results, [&](const SharedResult& result) {
                return hasStage(*result, stage.value);
            })) {
            continue;
        }
        if (stage.value == MethodStage::NewPoints) {
            std::ranges::move(glide(&PanelView::transport, scene, results, count, progress).frames,
                              std::back_inserter(animation.frames));
            animation.frames.pop_back();
        }
        animation.frames.push_back(stillOf(scene, results, progress.stop));
        animation.frames.back().extraMilliseconds = 3000;
    }
    return animation;
}

Animation animationOf(const Scene& scene, const std::vector<SharedResult>& results,
                      const Progress& progress) {
    const Index count = scene.figure.arguments()[framesKey];
    const std::string& what = scene.figure.animate;
    if (what == motion::transport) {
        return glide(&PanelView::transport, scene, results, count, progress);
    }
    if (what == motion::stages) {
        return stages(scene, results, count, progress);
    }
    if (what == motion::metric && std::ranges::any_of(results, [](const SharedResult& result) {
            return result->metric.has_value();
        })) {
        return glide(&PanelView::morph, scene, results, count, progress);
    }
    return what == motion::solver ? solver(scene, results, progress)
                                  : sweep(scene, results, count, progress);
}

} // namespace

std::vector<Choice> animationsOf(const Scene& scene) {
    std::vector<Choice> choices{{motion::transport, "The transport"},
                                {motion::stages, "How it works"},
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
    Animation animation = animationOf(scene, results, progress);
    // A GIF counts in hundredths of a second, and players slow down a frame of less than two.
    const auto atSpeed = [speed = scene.figure.arguments()[speedKey]](int milliseconds) {
        return 10 * qRound(milliseconds / speed / 10);
    };
    animation.millisecondsPerFrame = atSpeed(animation.millisecondsPerFrame);
    for (Figure& frame : animation.frames) {
        frame.extraMilliseconds = atSpeed(frame.extraMilliseconds);
    }
    return animation;
}

} // namespace ballast
