#pragma once

#include "core/base/parameter.h"

namespace ballast {

/// How a scene is put on a page. None of it changes a result, or the window.
struct FigureSettings {
    /// For `figureParameters`.
    Settings values{};
    std::string font = "DejaVu Sans";
    /// Empty for the data's own.
    std::string xLabel{};
    std::string yLabel{};
    /// What an animation shows: "transport", "solver", or a parameter as KEY or KEY=FROM:TO.
    std::string animate = "transport";

    bool operator==(const FigureSettings&) const = default;
};

/// Sizes: of the page in millimetres, and of text, markers and lines in points.
const Parameters& pageParameters();
/// Colours, legend, axes, titles and embedding.
const Parameters& lookParameters();
const Parameters& animationParameters();
/// All three. Each key is also an option of `render`.
const Parameters& figureParameters();

/// What the automatic sizes come to. The height, which depends on the view, is not among them.
Settings automaticSizes(const FigureSettings& figure, Index panels, bool animated);

struct Preset {
    std::string id;
    std::string label;
    Settings page;
};

const std::vector<Preset>& presets();

/// Sets the page, and makes the other sizes automatic again.
void applyPreset(const Preset& preset, FigureSettings& figure);

} // namespace ballast
