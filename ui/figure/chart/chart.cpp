#include "ui/figure/chart/chart.h"

namespace ballast {

Plot colourBar(Ramp ramp, const Ticks& ticks, const QString& label) {
    HeatMap heat{ramp};
    for (int band = 0; band <= 40; ++band) {
        heat.shares.push_back({band / 40.0});
    }
    return {.x = {.hasTicks = false},
            .y = {.label = label, .names = ticks},
            .heat = std::make_shared<const HeatMap>(heat)};
}

} // namespace ballast
