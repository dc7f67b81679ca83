#include "core/results/page_sliders.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/classify/decision.h"
#include "core/evaluate/grid.h"
#include "core/io/parse_setting.h"
#include "core/results/panel_result.h"
#include "core/scene/scene_sliders.h"
#include "core/tables/workspace.h"
#include "core/transport/prior.h"

#include <cmath>

namespace ballast {
namespace {

/// Rows times pictures. A page of so many takes seconds, and under 3 MB.
constexpr Index usualPagePoints = 100'000;

std::vector<SceneSlider> slidersCalled(const Setup& setup, const std::string& key,
                                       std::optional<Index> panel) {
    return keptIf(slidersOf(setup), [&](const SceneSlider& slider) {
        return slider.entry.isCalled(key) && (!panel || !slider.panel || slider.panel == panel);
    });
}

SceneSlider firstCalled(const Setup& setup, const std::string& key, std::optional<Index> panel) {
    if (key == seedParameter().key) {
        return {{key, {}, &seedParameter()}, std::nullopt};
    }
    const std::vector<SceneSlider> found = slidersCalled(setup, key, panel);
    if (found.empty()) {
        std::set<std::string> keys{seedParameter().key};
        std::ranges::for_each(slidersOf(setup),
                              [&](const SceneSlider& one) { keys.insert(one.entry.key); });
        throw InputError("there is no slider {}; choose from {}", inQuotes(key),
                         joined({keys.begin(), keys.end()}));
    }
    return found.front();
}

/// An automatic value is the one that the window would show.
Value presentValue(const Setup& setup, const SceneSlider& slider,
                   const SharedWorkspace& workspace) {
    const Parameter& parameter = *slider.entry.parameter;
    if (&parameter == &seedParameter()) {
        return static_cast<double>(setup.seed);
    }
    if (!slider.panel) {
        const Settings& settings = setup.data.toy()->settings;
        return settings.contains(parameter.key)
                   ? settings.at(parameter.key)
                   : parameter.defaultValue.value_or(parameter.slider.low);
    }
    const Panel& panel = setup.panels[*slider.panel];
    const std::optional<Value> own = slider.entry.valueIn(panel.recipe);
    if (own && (!parameter.choices.empty() ||
                (parameter.multiples ? factorOf(*own) : magnitudeOf(*own)))) {
        return *own;
    }
    const PanelResult result = computePanel(workspace, panel, setup.seed, {}, setup.protocol);
    const std::optional<Value> resolved = parameter.multiples
                                              ? result.resampling.multiple(slider.entry)
                                              : result.resolved(slider.entry);
    return resolved && allows(parameter, *resolved)
               ? *resolved
               : (parameter.multiples ? asMultiple(1) : Value(parameter.slider.low));
}

std::vector<Value> valuesAlongSlider(const Parameter& parameter, const Value& own, Index count) {
    if (!parameter.choices.empty()) {
        return transformed(parameter.choices,
                           [](const Choice& choice) { return Value(choice.id); });
    }
    const Range ends = &parameter == &seedParameter()
                           ? Range{0, static_cast<double>(std::min<Index>(count, 7) - 1)}
                           : parameter.multiples.value_or(parameter.slider);
    const bool isCoarse = ends.low > 0 && ends.high / ends.low > std::pow(3, count - 1);
    std::set<double> numbers;
    // The thresholds that suit a rare class are small.
    const std::vector<Value> thresholds{0.01, 0.02, 0.03, 0.04, 0.05, 0.07,
                                        0.1,  0.2,  0.3,  0.5,  0.7,  0.9};
    for (const Value& value : parameter.key == thresholdKey.name && count > 3
                                  ? thresholds
                                  : valuesBetween(parameter, ends, count)) {
        const double rounded =
            parseNumber(fmt::format("{:.{}g}", std::get<double>(value), isCoarse ? 1 : 2))
                .value_or(0);
        numbers.insert(allows(parameter, rounded) ? rounded : std::get<double>(value));
    }
    GridAxis axis{parameter.key, {numbers.begin(), numbers.end()}};
    // The own value takes its neighbour's place, but not that of an end.
    const double present = magnitudeOf(own).value_or(ends.low);
    if (const double nearest = std::get<double>(axis.values[placeOn(axis, present)]);
        nearest != *numbers.begin() && nearest != *numbers.rbegin()) {
        numbers.erase(nearest);
    }
    numbers.insert(present);
    const std::vector<Value> values(numbers.begin(), numbers.end());
    return parameter.multiples ? asMultiples(values) : values;
}

void checkPageSize(double pictures, Index rows) {
    if (pictures > mostPagePictures || pictures * static_cast<double>(rows) > mostPagePoints) {
        throw InputError("the sliders would need {:.0f} pictures of {} rows, and a page may have "
                         "{} pictures and {} rows in all; choose fewer sliders or fewer values",
                         pictures, rows, mostPagePictures, mostPagePoints);
    }
}

double picturesOf(const SliderGrid& grid, const Setup& setup) {
    auto pictures = static_cast<double>(setup.panels.size());
    for (const PageSlider& slider : grid.sliders) {
        pictures *= static_cast<double>(slider.values.size());
    }
    return pictures;
}

} // namespace

Index SliderGrid::cells() const {
    Index count = 1;
    for (const PageSlider& slider : sliders) {
        count *= std::ssize(slider.values);
    }
    return count;
}

Index SliderGrid::startCell() const {
    Index cell = 0;
    for (const PageSlider& slider : sliders) {
        cell = cell * std::ssize(slider.values) + slider.start;
    }
    return cell;
}

Setup SliderGrid::at(Setup setup, Index cell) const {
    Index stride = cells();
    for (const PageSlider& slider : sliders) {
        stride /= std::ssize(slider.values);
        setSlider(setup, slider.key,
                  formatValue(slider.values[cell / stride % std::ssize(slider.values)]), panel);
    }
    return setup;
}

SliderGrid gridOfSliders(const Setup& setup, const std::vector<std::string>& requests,
                         std::optional<Index> panel) {
    const SharedWorkspace workspace = prepare(setup.data, setup.seed);
    const Index rows = workspace->working.points.rows();
    const std::vector<SceneSlider> found = transformed(requests, [&](const std::string& request) {
        return firstCalled(setup, keyOf(request), panel);
    });
    const auto gridWith = [&](Index count, const std::vector<Value>& own) {
        SliderGrid grid{.panel = panel};
        for (std::size_t i = 0; i < requests.size(); ++i) {
            const RecipeParameter& entry = found[i].entry;
            if (contains(grid.sliders, entry.key, &PageSlider::key)) {
                throw InputError("the slider {} is named twice", entry.key);
            }
            GridAxis axis = parseAxis(entry, requests[i], count);
            axis.values = axis.values.empty() ? valuesAlongSlider(*entry.parameter, own[i], count)
                                              : axis.values;
            grid.sliders.push_back(
                {entry.key, entry.parameter, axis.values, placeOn(axis, own[i])});
        }
        return grid;
    };
    // Before any method has run for its automatic values.
    checkPageSize(
        picturesOf(gridWith(3, transformed(found,
                                           [](const SceneSlider& slider) {
                                               return Value(
                                                   slider.entry.parameter->multiples
                                                       .value_or(slider.entry.parameter->slider)
                                                       .low);
                                           })),
                   setup),
        rows);
    const std::vector<Value> own = transformed(
        found, [&](const SceneSlider& slider) { return presentValue(setup, slider, workspace); });
    SliderGrid grid;
    for (const Index count : {21, 13, 9, 7, 5, 3}) {
        grid = gridWith(count, own);
        if (picturesOf(grid, setup) * static_cast<double>(std::max<Index>(rows, 330)) <=
            usualPagePoints) {
            break;
        }
    }
    checkPageSize(picturesOf(grid, setup), rows);
    return grid;
}

std::vector<std::string> leadingSliders(const Setup& setup, std::optional<Index> panel) {
    // On a large table each picture takes seconds to score.
    const bool isSmall =
        prepare(setup.data, setup.seed)->working.points.rows() * std::ssize(setup.panels) <= 2'000;
    std::vector<std::string> keys;
    std::vector<std::string> others;
    for (const SceneSlider& slider : slidersOf(setup)) {
        const Parameter& parameter = *slider.entry.parameter;
        if (slider.panel && (!panel || slider.panel == panel) &&
            slider.entry.slot.part == Part::Step && !parameter.advanced &&
            !contains(keys, slider.entry.key)) {
            const bool leads =
                !parameter.ends[0].empty() || (isSmall && parameter.key == priorKey.name);
            (leads ? keys : others).push_back(slider.entry.key);
        }
    }
    keys.resize(std::min<std::size_t>(keys.size(), 3));
    return keys.empty() && !others.empty() ? std::vector{others.front()} : keys;
}

void setSlider(Setup& setup, const std::string& key, const std::string& text,
               std::optional<Index> panel) {
    if (key == seedParameter().key) {
        setup.seed = static_cast<Seed>(std::get<double>(parseValue(seedParameter(), text).value()));
    }
    for (const SceneSlider& slider : slidersCalled(setup, key, panel)) {
        if (const std::optional<Value> value = parseValue(*slider.entry.parameter, text)) {
            slider.set(setup, *value);
        }
    }
}

} // namespace ballast
