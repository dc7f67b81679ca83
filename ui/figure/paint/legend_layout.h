#pragma once

#include "ui/figure/paint/layout.h"

namespace ballast {

/// Adds each kind of mark that `keys` lacks, without its geometry. They are kept with points first
/// and then lines, each from front to back.
/// If `labelled`, those that get a label on the plot are left out.
void addLegendKeys(const std::vector<Mark>& marks, std::vector<Mark>& keys, bool labelled);

inline QFont legendFont(const Style& style) {
    return style.font(0.92);
}

/// Centred rows; the same with the entries in line with each other; or one entry to a row.
enum class LegendShape { Rows, Table, Column };

/// Places an entry for each key, from the corner (0, 0) and within that width. Returns the size
/// that they take.
QSizeF layOutLegend(const std::vector<Mark>& keys, LegendShape shape, const Style& style,
                    double width, std::vector<LegendEntry>& entries);

void moveLegend(std::vector<LegendEntry>& entries, QPointF offset);

} // namespace ballast
