#include "core/scene/figure_settings.h"

#include "core/base/parameter_makers.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

Parameter size(Key<double> key, std::string label, std::string help, Range slider, Range valid,
               bool isLength = false) {
    Parameter parameter =
        logParameter(key, std::move(label), std::move(help), std::nullopt, slider, valid);
    parameter.isLength = isLength;
    return withFixedSlider(parameter);
}

constexpr double slideWidth = 254;
constexpr double slideHeight = 142.875;

/// Makes a parameter apply only while the figure has a chart.
Parameter ofCharts(Parameter parameter) {
    parameter.exceptWhen = chosen(chartKey, ChartKind::None);
    return parameter;
}

/// In points. What is wider than a page is a slide or a poster, and is read from further away.
double usualTextSize(double width, bool onSlide, Index panels) {
    if (onSlide) {
        // On a slide 13⅓ inches wide these become 21, 19 and 13 points.
        return panels <= 3 ? 16 : (panels <= 8 ? 14 : 10);
    }
    return width > 200 ? std::round(width / (panels > 1 ? 25 : 18)) : 7.5;
}

} // namespace

const Parameters& pageParameters() {
    static const Parameters parameters{
        size(widthKey, "Width (mm)",
             "In mm, or with cm, in or pt. Auto is 85 for one panel and 175 for more", {40, 400},
             {25, 2000}, true),
        size(heightKey, "Height (mm)", "In mm, or with cm, in or pt. Auto suits the view",
             {30, 400}, {25, 2000}, true),
        size(fontSizeKey, "Text (pt)", "Auto is 7.5, and larger on a page wider than 200 mm",
             {5, 24}, {2, 100}),
        size(markerSizeKey, "Markers (pt)", "Auto follows the text. Crowded markers shrink",
             {1, 12}, {0.2, 50}),
        size(lineWidthKey, "Lines (pt)", "Auto follows the text", {0.2, 2.5}, {0.1, 10}),
        size(dpiKey, "Resolution (dpi)",
             "Of images. Auto is 300. An animation is 960 pixels across, or 1920 as a slide",
             {72, 1200}, {10, 2400})};
    return parameters;
}

const Parameters& fileParameters() {
    static const Parameters parameters{choiceParameter(
        rasteriseKey, "Rasterise",
        "In a vector file, crowded layers become an image, which is far smaller", false)};
    return parameters;
}

const Parameters& colourParameters() {
    static const Parameters parameters{
        choiceParameter(paletteKey, "Palette", "Each is made for colour-blind readers too"),
        choiceParameter(
            coloursKey, "Colours",
            "In greyscale the kinds of point differ by shape, and the majority is hollow"),
        choiceParameter(backgroundKey, "Background",
                        "Transparent suits a light ground, as the text is dark. A GIF or an MP4 is "
                        "then on white")};
    return parameters;
}

const Parameters& wordingParameters() {
    static const Parameters parameters{
        choiceParameter(legendKey, "Legend",
                        "Where the legend goes. Auto is below, and labels on a slide of one panel"),
        choiceParameter(
            axesKey, "Axes",
            "Ticks, numbers and the axes' names. Auto leaves them off only a slide of a toy"),
        choiceParameter(titlesKey, "Titles", "What stands above a panel"),
        choiceParameter(lettersKey, "(a), (b), (c)", "Letters before the panels' titles"),
        choiceParameter(scoresKey, "Scores",
                        "Scores on unseen points, beneath each panel of a still figure", false),
        choiceParameter(footnotesKey, "Footnote", "The small print beneath the figure"),
        choiceParameter(mathsKey, "$Maths$",
                        "In text that you type, what stands between $ signs is TeX mathematics",
                        false)};
    return parameters;
}

const Parameters& contentParameters() {
    static const Parameters parameters{
        choiceParameter(chartKey, "Chart", "A chart after the panels of points"),
        ofCharts(choiceParameter(pointsKey, "Points", "Off leaves the chart alone in the figure")),
        ofCharts(choiceParameter(chartOnKey, "Scores on",
                                 "A chart of scores is on the unseen points of --scores, or on the "
                                 "folds of `evaluate`")),
        ofCharts(withFixedSlider(linearParameter(
            chartOfKey, "Of panel",
            "Whose chart it is, from 1. Auto is every method's scores, or else the first method",
            std::nullopt, {1, mostPanels}, {1, mostPanels})))};
    return parameters;
}

const Parameters& animationParameters() {
    static const Parameters parameters{
        linearParameter(
            framesKey, "Frames",
            "Of the transport or a sweep. The solver has one to an iteration, up to 500", 40,
            {2, 120}, {2, mostFrames}),
        logParameter(speedKey, "Speed", "How many times faster than usual it plays", 1, {0.25, 3},
                     {0.1, 3})};
    return parameters;
}

const Parameters& figureParameters() {
    static const Parameters all = [] {
        Parameters list;
        for (const auto some : {pageParameters, colourParameters, wordingParameters,
                                contentParameters, fileParameters, animationParameters}) {
            std::ranges::copy(some(), std::back_inserter(list));
        }
        return list;
    }();
    return all;
}

Arguments FigureSettings::arguments() const {
    return {figureParameters(), values};
}

std::span<const FigureText> figureTexts() {
    static constexpr std::array<FigureText, 11> texts{
        {{"font", "FAMILY", "DejaVu Sans unless given", &FigureSettings::font},
         {"x-label", "TEXT", "In place of the data's own", &FigureSettings::xLabel},
         {"y-label", "TEXT", "In place of the data's own", &FigureSettings::yLabel},
         {"grid-rows", "KEY=A,B,...|data|method", "What changes from row to row",
          &FigureSettings::gridRows},
         {"grid-columns", "KEY=A,B,...|data|method", "What changes from column to column",
          &FigureSettings::gridColumns},
         {"chart-column", "COLUMN", "For --chart features (the one that has moved most)",
          &FigureSettings::chartColumn},
         {"chart-class", "CLASS", "For --chart features, if classes are kept apart",
          &FigureSettings::chartClass},
         {"chart-title", "TEXT", "In place of the chart's own", &FigureSettings::chartTitle},
         {"chart-x-label", "TEXT", "In place of the chart's own", &FigureSettings::chartXLabel},
         {"chart-y-label", "TEXT", "In place of the chart's own", &FigureSettings::chartYLabel},
         {"footnote", "TEXT", "In place of Ballast's own", &FigureSettings::footnote}}};
    return texts;
}

PanelCounts parseLayout(std::string_view text) {
    if (text == "auto") {
        return {};
    }
    for (const std::string_view sign : {"x", "X", "×"}) {
        const std::size_t place = text.find(sign);
        if (place == std::string_view::npos) {
            continue;
        }
        const auto countOf = [](std::string_view side) {
            const double count = parseNumber(trimmed(side)).value_or(0);
            const bool whole = count >= 1 && count <= 100 && std::fmod(count, 1) == 0;
            return trimmed(side).empty() ? 0 : (whole ? static_cast<Index>(count) : -1);
        };
        const PanelCounts layout{countOf(text.substr(0, place)),
                                 countOf(text.substr(place + sign.size()))};
        if (layout.rows >= 0 && layout.columns >= 0 && layout != PanelCounts()) {
            return layout;
        }
    }
    throw InputError("a layout is ROWSxCOLUMNS, as in 2x3, or auto; not {}", inQuotes(text));
}

std::string formatLayout(PanelCounts layout) {
    const auto side = [](Index count) { return count == 0 ? "" : std::to_string(count); };
    return layout == PanelCounts() ? "auto" : side(layout.rows) + 'x' + side(layout.columns);
}

void checkTableLabel(const std::string& label) {
    if (!std::ranges::all_of(label, [](char c) {
            return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
                   std::string_view(":-_./").find(c) != std::string_view::npos;
        })) {
        throw InputError("a table's label may have letters from A to Z, digits and : - _ . /, "
                         "unlike {}",
                         inQuotes(label));
    }
}

ChartSource chartSourceOf(const FigureSettings& figure) {
    const Arguments arguments = figure.arguments();
    const std::optional<Index> panel = arguments.given(chartOfKey);
    return {arguments[chartKey], arguments[chartOnKey],
            panel ? std::optional(*panel - 1) : std::nullopt, figure.chartColumn,
            figure.chartClass};
}

void showAlone(const ChartSource& chart, FigureSettings& figure) {
    const auto set = [&](std::string_view key, const std::optional<Value>& value) {
        assign(figure.values, *findParameter(contentParameters(), key), value);
    };
    set(chartKey.name, idOf(chartChoices, chart.kind));
    set(pointsKey.name, idOf(onOffChoices, false));
    set(chartOnKey.name, idOf(chartOnChoices, chart.onFolds));
    set(chartOfKey.name,
        chart.panel ? std::optional<Value>(static_cast<double>(*chart.panel + 1)) : std::nullopt);
    figure.chartColumn = chart.column;
    figure.chartClass = chart.className;
    figure.layout = {};
}

bool isSlide(const FigureSettings& figure) {
    const Arguments arguments = figure.arguments();
    return arguments.given(widthKey) == slideWidth && arguments.given(heightKey) == slideHeight;
}

Settings automaticSizes(const FigureSettings& figure, Index panels, bool animated) {
    const Arguments arguments = figure.arguments();
    const double usualWidth = panels > 1 ? 175 : 85;
    const double width = arguments.given(widthKey).value_or(usualWidth);

    const double usualText = usualTextSize(width, isSlide(figure), panels);
    const double text = arguments.given(fontSizeKey).value_or(usualText);
    return {{widthKey, usualWidth},
            {fontSizeKey, usualText},
            {markerSizeKey, 0.48 * text},
            {lineWidthKey, text / 15},
            {dpiKey, animated ? (isSlide(figure) ? 1920 : 960) * 25.4 / width : 300}};
}

const std::vector<Preset>& presets() {
    static const std::vector<Preset> all{
        {"column", "One column", {{widthKey, 85.0}}},
        {"two-columns", "Two columns", {{widthKey, 175.0}}},
        {"slide", "16:9 slide", {{widthKey, slideWidth}, {heightKey, slideHeight}}}};
    return all;
}

void applyPreset(const Preset& preset, FigureSettings& figure) {
    std::erase_if(figure.values, [](const auto& entry) {
        return entry.first != dpiKey.name && findParameter(pageParameters(), entry.first);
    });
    figure.values.insert(preset.page.begin(), preset.page.end());
}

} // namespace ballast
