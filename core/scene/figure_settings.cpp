#include "core/scene/figure_settings.h"

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

Parameter size(std::string key, std::string label, std::string help, Range slider, Range valid,
               bool isLength = false) {
    return {.key = std::move(key),
            .label = std::move(label),
            .help = std::move(help),
            .isLength = isLength,
            .scale = Parameter::Scale::Log,
            .slider = slider,
            .valid = valid,
            .widens = false};
}

Parameter choice(std::string key, std::string label, std::string help,
                 std::vector<Choice> choices) {
    const std::string first = choices.front().id;
    return {.key = std::move(key),
            .label = std::move(label),
            .help = std::move(help),
            .fallback = first,
            .choices = std::move(choices)};
}

} // namespace

const Parameters& pageParameters() {
    static const Parameters parameters{
        size("width", "Width (mm)",
             "In mm, or with cm, in or pt. Auto is 85 for one panel and 175 for more", {40, 400},
             {25, 2000}, true),
        size("height", "Height (mm)", "In mm, or with cm, in or pt. Auto suits the view", {30, 400},
             {25, 2000}, true),
        size("font-size", "Text (pt)", "Auto is 7.5, and larger on a page wider than 200 mm",
             {5, 24}, {2, 100}),
        size("marker-size", "Markers (pt)", "Auto follows the text. Crowded markers shrink",
             {1, 12}, {0.2, 50}),
        size("line-width", "Lines (pt)", "Auto follows the text", {0.2, 2.5}, {0.1, 10}),
        size("dpi", "Resolution (dpi)",
             "Of PNG and GIF. Auto is 300, or 960 pixels across for an animation", {72, 1200},
             {10, 2400})};
    return parameters;
}

const Parameters& lookParameters() {
    static const Parameters parameters{
        choice("colours", "Colours",
               "In greyscale the kinds of point differ by shape, and the majority is hollow",
               {{"colour", "Colour"}, {"greyscale", "Greyscale"}}),
        choice("background", "Background",
               "Transparent suits a light ground, as the text is dark. A GIF is always on white",
               {{"white", "White"}, {"transparent", "Transparent"}}),
        choice("legend", "Legend", "Where the legend goes",
               {{"below", "Below"}, {"above", "Above"}, {"right", "Right"}, {"none", "None"}}),
        choice("axes", "Axes", "Ticks, numbers and the axes' names",
               {{"on", "On"}, {"off", "Off"}}),
        choice("titles", "Titles", "What stands above a panel",
               {{"full", "Name, settings"}, {"names", "Name"}, {"none", "None"}}),
        choice("letters", "(a), (b), (c)", "Letters before the panels' titles",
               {{"auto", "If several"}, {"on", "On"}, {"off", "Off"}}),
        choice("scores", "Scores", "Scores on unseen points, beneath each panel of a still figure",
               {{"off", "Off"}, {"on", "On"}}),
        choice("embed-data", "Your data",
               "Whether a table of yours goes into the figure, whole, so that Ballast can open it "
               "again. Toys and painting always do",
               {{"no", "Leave it out"}, {"yes", "Embed it"}})};
    return parameters;
}

const Parameters& animationParameters() {
    static const Parameters parameters{
        {.key = "frames",
         .label = "Frames",
         .help = "Of the transport or a sweep. The solver has one to an iteration",
         .fallback = 40.0,
         .whole = true,
         .slider = {2, 120},
         .valid = {2, 500}}};
    return parameters;
}

const Parameters& figureParameters() {
    static const Parameters all = [] {
        Parameters joined = pageParameters();
        std::ranges::copy(lookParameters(), std::back_inserter(joined));
        std::ranges::copy(animationParameters(), std::back_inserter(joined));
        return joined;
    }();
    return all;
}

Settings automaticSizes(const FigureSettings& figure, Index panels, bool animated) {
    const Arguments arguments(figureParameters(), figure.values);
    const double usualWidth = panels > 1 ? 175 : 85;
    const double width = arguments.given("width").value_or(usualWidth);
    // A page this wide is a slide or a poster, and is read from further away.
    const double usualText = width > 200 ? std::round(width / (panels > 1 ? 25 : 18)) : 7.5;
    const double text = arguments.given("font-size").value_or(usualText);
    return {{"width", usualWidth},
            {"font-size", usualText},
            {"marker-size", 0.48 * text},
            {"line-width", text / 15},
            {"dpi", animated ? 960 * 25.4 / width : 300}};
}

const std::vector<Preset>& presets() {
    static const std::vector<Preset> all{
        {"column", "One column", {{"width", 85.0}}},
        {"two-columns", "Two columns", {{"width", 175.0}}},
        {"slide", "16:9 slide", {{"width", 254.0}, {"height", 142.875}}}};
    return all;
}

void applyPreset(const Preset& preset, FigureSettings& figure) {
    std::erase_if(figure.values, [](const auto& entry) {
        return entry.first != "dpi" && findParameter(pageParameters(), entry.first);
    });
    figure.values.insert(preset.page.begin(), preset.page.end());
}

} // namespace ballast
