#include "core/scene/setup.h"

#include <algorithm>
#include <cmath>

namespace ballast {

bool ViewBox::isSound() const {
    const double distance =
        std::max({std::abs(left), std::abs(right), std::abs(bottom), std::abs(top)});
    return distance < 1e150 &&
           std::min(right - left, top - bottom) > std::max(1e-13 * distance, 1e-150);
}

void Setup::setShown(Layer layer, bool shown) {
    std::set<Layer>& unusual = isExtra(layer) ? extras : hidden;
    if (shown == isExtra(layer)) {
        unusual.insert(layer);
    } else {
        unusual.erase(layer);
    }
}

bool Setup::looksLike(Setup other) const {
    other.lookFrom(*this);
    other.planePanel = planePanel;
    return *this == other;
}

bool Setup::looksFrom(const Setup& other) const {
    return view == other.view && stage == other.stage && selected == other.selected;
}

void Setup::lookFrom(const Setup& other) {
    view = other.view;
    stage = other.stage;
    selected = other.selected;
}

const Parameter& stageParameter() {
    static const Parameter stage{.key = "stage",
                                 .label = "Stage",
                                 .help = "A stage of How it works.",
                                 .whole = true,
                                 .slider = {1, 5},
                                 .valid = {1, 5}};
    return stage;
}

const Parameter& planThresholdParameter() {
    static const Parameter threshold{
        .key = "plan-lines",
        .label = "Above",
        .help = "An entry is drawn if it holds at least this share of its prior point's mass.",
        .defaultValue = 0.1,
        .scale = Parameter::Scale::Log,
        .slider = {0.003, 1},
        .valid = {anyPositive.low, 1}};
    return threshold;
}

const Parameter& seedParameter() {
    static const Parameter seed{.key = "seed",
                                .label = "Seed",
                                .help = "Decides every random draw, of the toy and of the method.",
                                .defaultValue = 0.0,
                                .whole = true,
                                .slider = {0, 99},
                                .valid = {0, std::numeric_limits<Seed>::max()}};
    return seed;
}

} // namespace ballast
