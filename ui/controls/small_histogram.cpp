#include "ui/controls/small_histogram.h"

#include "ui/look/widgets.h"

#include <QPainter>

#include <algorithm>

namespace ballast {

QPixmap smallHistogram(const std::vector<std::pair<std::vector<double>, QColor>>& series) {
    QPixmap picture = transparentPixmap(smallHistogramSize, 2);
    double highest = 1e-9;
    for (const auto& one : series) {
        std::ranges::for_each(one.first,
                              [&](double height) { highest = std::max(highest, height); });
    }
    QPainter painter(&picture);
    const double floor = smallHistogramSize.height() - 1;
    for (const auto& [heights, colour] : series) {
        const double width = smallHistogramSize.width() / static_cast<double>(heights.size());
        const bool bars = &heights == &series.front().first;
        double left = 0;
        for (const double height : heights) {
            // A value that is there at all gets a pixel.
            const double top = floor - (height > 0 ? 1 + (floor - 2) * height / highest : 0);
            painter.fillRect(QRectF(left, top, std::max(width - 1, 1.0), bars ? floor - top : 1.5),
                             colour);
            left += width;
        }
    }
    painter.end();
    return picture;
}

} // namespace ballast
