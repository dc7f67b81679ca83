#pragma once

namespace ballast {

/// The squared length of a step (x, y) in the plane is xx·x² + 2·xy·x·y + yy·y².
struct PlaneMetric {
    double xx = 1;
    double xy = 0;
    double yy = 1;
};

} // namespace ballast
