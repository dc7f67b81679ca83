#include "ui/figure/model/overlays.h"

#include "core/base/text.h"
#include "ui/figure/model/qt_text.h"

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

constexpr int grades = 6;
constexpr std::size_t mostPlanLines = 3000;

/// Which of a few grades a share from 0 to 1 falls in. Marks of one grade are drawn together.
int gradeOf(double share) {
    return std::clamp(static_cast<int>(std::ceil(grades * share)), 1, grades);
}

/// Outlines that differ in shape as well as in colour.
MarkStyle outlineNumber(Index number) {
    constexpr std::array inks{Ink::Blue, Ink::Purple, Ink::Text, Ink::Amber};
    constexpr std::array symbols{Symbol::Ring, Symbol::Square, Symbol::Lozenge};
    return {
        .ink = inks[number % inks.size()], .symbol = symbols[number % symbols.size()], .size = 2};
}

Labels countLabels(const Quantity& quantity, const PlanePoints& points) {
    std::multimap<double, Index, std::greater<>> largestFirst;
    for (Index i = 0; i < std::ssize(quantity.rows); ++i) {
        largestFirst.emplace(quantity.values[i], quantity.rows[i]);
    }
    Labels labels;
    for (auto entry = largestFirst.begin(); entry != largestFirst.lower_bound(0); ++entry) {
        labels.push_back({points[entry->second], QString::number(entry->first)});
    }
    return labels;
}

bool isShade(const Mark& mark) {
    const auto* const region = std::get_if<Region>(&mark.geometry);
    return region ? region->filled : std::holds_alternative<HalfPlane>(mark.geometry);
}

/// The heaviest parents, numbered as the point's story has them, with their weights.
Labels parentNumbers(const PanelResult& result, const PointStory& story,
                     const PlanePoints& points) {
    Labels numbers;
    for (const PointStory::Link& parent : story.parents) {
        if (numbers.size() < 6 && (parent.weight >= 0.01 || story.parents.size() <= 2)) {
            const QString name = qt(nameOfRow(*result.workspace, parent.index));
            numbers.push_back(
                {points[parent.index],
                 QString("#%1  %2").arg(name.section(' ', -1), qt(formatPercent(parent.weight))),
                 true});
        }
    }
    return numbers;
}

class WeightedLines {
public:
    void add(QPointF from, QPointF to, double share) {
        byGrade_[gradeOf(share)].emplace_back(from, to);
    }

    /// The heaviest lines are `widest` wide, and come last.
    void appendTo(std::vector<Mark>& marks, const QString& legend, Ink ink, double widest) const {
        for (const auto& entry : byGrade_) {
            const double share = static_cast<double>(entry.first) / grades;
            marks.push_back(
                {legend,
                 {.ink = ink, .size = std::max(widest * share, 0.7), .strength = 0.2 + 0.7 * share},
                 entry.second});
        }
    }

private:
    std::map<int, Segments> byGrade_;
};

} // namespace

std::vector<Mark> quantityMarks(const Quantity& quantity, const PlanePoints& points,
                                double largestRing) {
    using Kind = Quantity::Kind;
    const bool sized = quantity.kind == Kind::Amount || quantity.kind == Kind::Count;
    const double largest = quantity.values.empty() ? 0 : std::ranges::max(quantity.values);
    // The area of a ring is in proportion to its value.
    std::map<Index, Points> groups;
    for (std::size_t i = 0; i < quantity.rows.size(); ++i) {
        const double value = quantity.values[i];
        if (!sized || value > 0.004 * largest) {
            groups[sized ? std::lround(16 * std::sqrt(value / largest))
                         : static_cast<Index>(value) % 12]
                .push_back(points[quantity.rows[i]]);
        }
    }
    std::vector<Mark> marks;
    const QString name = qt(capitalised(quantity.name));
    const bool allAlike = groups.size() == 1;
    // NOLINTNEXTLINE(modernize-loop-convert): clang-tidy 14 cannot parse the view it asks for.
    for (auto group = groups.rbegin(); group != groups.rend(); ++group) {
        Mark& mark = marks.emplace_back(Mark{name, outlineNumber(group->first), group->second});
        if (sized) {
            mark.look = {.ink = Ink::Purple,
                         .symbol = Symbol::Ring,
                         .size =
                             allAlike ? 2 : largestRing * static_cast<double>(group->first) / 16};
        } else if (quantity.kind == Kind::Category) {
            mark.legend = qt(capitalised(quantity.categories[group->first]));
        }
    }
    if (quantity.kind == Kind::Count) {
        marks.push_back({{}, {.ink = Ink::Purple}, countLabels(quantity, points)});
    }
    return marks;
}

std::vector<Mark> planMarks(const PanelResult& result, const PlanePoints& points, double threshold,
                            Notes& notes) {
    WeightedLines lines;
    std::size_t count = 0;
    for (const StepResult& step : result.resampling.steps) {
        for (Index i = 0; i < step.lineage.plan().rows(); ++i) {
            const RowVector weights = step.lineage.plan().row(i);
            for (Index j = 0; j < weights.size(); ++j) {
                if (weights(j) >= threshold && ++count <= mostPlanLines) {
                    lines.add(*points.priorOf(step.firstPoint + i),
                              points[step.lineage.planRows()[j]], weights(j));
                }
            }
        }
    }
    if (count > mostPlanLines) {
        notes.push_back(Note::info("{} of the plan's {} lines are drawn: raise the threshold",
                                   mostPlanLines, count));
    }
    std::vector<Mark> marks;
    lines.appendTo(marks, "Plan", Ink::Purple, 1);
    return marks;
}

void spotlight(const PanelResult& result, const PlanePoints& points, PointId point,
               std::vector<Mark>& marks) {
    for (Mark& mark : marks) {
        mark.faded = !isShade(mark);
    }
    const PointStory story = tellStory(result, point);
    const QPointF here = point.synthetic ? points.synthetic[point.index] : points.real[point.index];
    std::map<Ink, Points> shown;
    const auto showRow = [&](Index row) {
        shown[kindOfRow(result.workspace->working, row)].push_back(points[row]);
    };
    WeightedLines lines;
    for (const PointStory::Link& parent : story.parents) {
        if (parent.weight >= 0.02 * story.parents[0].weight || story.parents.size() == 2) {
            lines.add(here, points[parent.index], parent.weight / story.parents[0].weight);
            showRow(parent.index);
        }
    }
    for (const PointStory::Link& child : story.children) {
        // During playback it may not have been made yet.
        if (child.index < std::ssize(points.synthetic)) {
            lines.add(here, points.synthetic[child.index], child.weight);
            shown[Ink::Synthetic].push_back(points.synthetic[child.index]);
        }
    }
    lines.appendTo(marks, {}, Ink::Purple, 4);
    for (const Index row : story.linked) {
        if (row < points.rows()) {
            marks.push_back({{}, {.size = 2}, Segments{{here, points[row]}}});
            showRow(row);
        }
    }
    Segments dotted;
    // Beside a link, the real neighbours would look like the reason for the removal.
    for (const Index row : story.linked.empty() ? story.neighbours : Indices()) {
        dotted.emplace_back(here, points.real[row]);
        showRow(row);
    }
    showRow(rowOfPoint(result, point));
    if (const std::optional<QPointF> start =
            point.synthetic ? points.priorOf(point.index) : std::nullopt) {
        dotted.emplace_back(*start, here);
        shown[Ink::Prior].push_back(*start);
    }
    marks.push_back({{}, {.dash = Dash::Dotted, .size = 1.5}, dotted});
    for (const Ink ink : {Ink::Majority, Ink::Prior, Ink::Synthetic, Ink::Minority}) {
        marks.push_back({{}, pointLook(ink, ink == Ink::Prior ? 2 : 1.25), shown[ink]});
    }
    marks.push_back({{}, {.symbol = Symbol::Ring, .size = 2.6}, Points{here}});
    marks.push_back({{}, {.ink = Ink::Purple, .size = 1.15}, parentNumbers(result, story, points)});
}

} // namespace ballast
