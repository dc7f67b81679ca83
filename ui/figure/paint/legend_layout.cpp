#include "ui/figure/paint/legend_layout.h"

#include "core/base/lists.h"
#include "ui/figure/canvas/fitted_text.h"
#include "ui/figure/paint/direct_labels.h"

#include <algorithm>
#include <span>

namespace ballast {
namespace {

bool isPoints(const Mark& mark) {
    return std::holds_alternative<Points>(mark.geometry);
}

/// Fills rows up to `limit` wide, centres each in `width`, and returns how many there are.
int flow(std::span<LegendEntry> entries, double limit, double width, double gap) {
    int rows = 0;
    for (auto first = entries.begin(); first != entries.end(); ++rows) {
        const auto widthOf = [](const LegendEntry& entry) {
            return entry.text.right() - entry.key.left();
        };
        auto last = first + 1;
        double used = widthOf(*first);
        for (; last != entries.end() && used + gap + widthOf(*last) <= limit; ++last) {
            used += gap + widthOf(*last);
        }
        for (double x = std::max(width - used, 0.0) / 2; first != last;
             x += widthOf(*first++) + gap) {
            const QPointF shift = QPointF(x, rows * first->key.height()) - first->key.topLeft();
            first->key.translate(shift);
            first->text.translate(shift);
        }
    }
    return rows;
}

/// Row by row in columns of one width, centred in `width`. Returns how many rows there are.
int tabulate(std::span<LegendEntry> entries, double widest, double width, double gap) {
    const double each = widest + gap;
    const auto count = static_cast<int>(entries.size());
    const int rows = (count - 1) / std::max(static_cast<int>(width / each), 1) + 1;
    const int columns = (count - 1) / rows + 1;
    for (int i = 0; i < count; ++i) {
        LegendEntry& entry = entries[i];
        const int row = i / columns;
        const QPointF shift =
            QPointF(std::max(width + gap - columns * each, 0.0) / 2 + i % columns * each,
                    row * entry.key.height()) -
            entry.key.topLeft();
        entry.key.translate(shift);
        entry.text.translate(shift);
    }
    return rows;
}

} // namespace

void addLegendKeys(const std::vector<Mark>& marks, std::vector<Mark>& keys, bool labelled) {
    // NOLINTNEXTLINE(modernize-loop-convert): clang-tidy 14 cannot parse the view it asks for.
    for (auto mark = marks.rbegin(); mark != marks.rend(); ++mark) {
        if (!mark->legend.isEmpty() && !(labelled && getsDirectLabel(*mark)) &&
            !contains(keys, mark->legend, &Mark::legend)) {
            Mark& key = keys.emplace_back();
            key.legend = mark->legend;
            key.look = mark->look;
            key.role = mark->role;
            if (!isPoints(*mark)) {
                key.geometry.emplace<Segments>();
            }
        }
    }
    std::ranges::stable_sort(keys, {}, [](const Mark& mark) {
        const Ink order =
            mark.role == Role::Outliers ? Ink::Faint : std::min(mark.look.ink, Ink::Text);
        return std::pair(!isPoints(mark),
                         isPoints(mark) && mark.role != Role::Class ? order : Ink());
    });
}

void moveLegend(std::vector<LegendEntry>& entries, QPointF offset) {
    for (LegendEntry& entry : entries) {
        entry.key.translate(offset);
        entry.text.translate(offset);
    }
}

QSizeF layOutLegend(const std::vector<Mark>& keys, LegendShape shape, const Style& style,
                    double width, std::vector<LegendEntry>& entries) {
    const double em = style.textSize;
    const double rowHeight = (shape == LegendShape::Rows ? 1.4 : 1.25) * em;
    const bool column = shape == LegendShape::Column;
    double widest = 0;
    entries.clear();
    for (const Mark& mark : keys) {
        const double key = isPoints(mark) && shape == LegendShape::Rows ? 0.9 * em : 1.7 * em;
        const double text =
            std::min(widthOfText(mark.legend, legendFont(style)) + 0.1 * em, width - 3 * em);
        entries.push_back({mark, {0, 0, key, rowHeight}, {key + 0.3 * em, 0, text, rowHeight}});
        widest = std::max(widest, entries.back().text.right());
    }
    if (column) {
        return {widest, rowHeight * flow(entries, 0, 0, em)};
    }
    if (shape == LegendShape::Table && flow(entries, width - em, width, 0.9 * em) > 1) {
        return {width, rowHeight * tabulate(entries, widest, width, 0.9 * em)};
    }
    // The narrowest rows that are no more in number, so that no entry is left alone on the last.
    const int rows = flow(entries, width - em, width, 0.9 * em);
    for (double limit = width / 3;
         limit < width - em && flow(entries, limit, width, 0.9 * em) > rows;) {
        limit += em;
        flow(entries, width - em, width, 0.9 * em);
    }
    return {width, rowHeight * rows};
}

} // namespace ballast
