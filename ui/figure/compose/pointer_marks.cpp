#include "ui/figure/compose/pointer_marks.h"

#include "ui/figure/model/qt_text.h"

namespace ballast {

void addPointerMarks(const std::vector<Annotation>& pointers, const std::array<AxisUnits, 2>& units,
                     FigurePanel& panel) {
    for (const Annotation& pointer : pointers) {
        const auto along = [&](std::size_t axis) {
            return (pointer.at.at(axis) - units.at(axis).offset) / units.at(axis).unit;
        };
        const QPointF place(along(0), along(1));
        panel.marks.push_back(
            {{}, {.ink = Ink::Blue, .symbol = Symbol::Square, .size = 4.5}, Points{place}});
        panel.marks.push_back(
            {{}, {.ink = Ink::Blue, .size = 1.3}, Labels{{place, qt(pointer.text), true}}});
    }
}

} // namespace ballast
