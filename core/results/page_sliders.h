#pragma once

#include "core/scene/scene.h"

#include <optional>

namespace ballast {

// The sliders of a web page, which moves between results that were worked out beforehand.

constexpr Index mostPagePictures = 2'000;
constexpr Index mostPagePoints = 3'000'000;

struct PageSlider {
    /// As in commands, or "seed".
    std::string key{};
    const Parameter* parameter = nullptr;
    std::vector<Value> values{};
    /// The place of the value that the page opens on.
    Index start = 0;
};

/// Some sliders, whose combinations are numbered with the last one changing fastest.
struct SliderGrid {
    std::vector<PageSlider> sliders{};
    /// If set, the sliders are this panel's. Otherwise they move every panel that has them.
    std::optional<Index> panel{};

    Index cells() const;
    Index startCell() const;
    Setup at(Setup setup, Index cell) const;
};

/// Each request is KEY, KEY=FROM:TO or KEY=A,B,…. Without values a slider gets as many as suit the
/// data's size, with the setup's own among them. Throws InputError, also if the grid is past the
/// limits.
SliderGrid gridOfSliders(const Setup& setup, const std::vector<std::string>& requests,
                         std::optional<Index> panel = {});

/// The keys of those that the window's first screen shows large.
std::vector<std::string> leadingSliders(const Setup& setup, std::optional<Index> panel = {});

/// Does nothing if the key has no effect there. Throws InputError if the text is no value of it.
void setSlider(Setup& setup, const std::string& key, const std::string& text,
               std::optional<Index> panel);

} // namespace ballast
