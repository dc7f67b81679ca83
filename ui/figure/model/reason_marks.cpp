#include "ui/figure/model/reason_marks.h"

#include "core/base/lists.h"
#include "core/pipeline/catalogue.h"
#include "ui/figure/model/overlays.h"
#include "ui/figure/model/qt_text.h"

namespace ballast {
namespace {

Mark outlineMark(const ShapeOutline& outline) {
    QPolygonF line;
    for (const std::array<double, 2>& corner : outline.corners) {
        line << QPointF(corner[0], corner[1]);
    }
    // Two corners, or three with the first again, are a bare line.
    const bool encloses = line.size() > 3 || (line.size() == 3 && !line.isClosed());
    encloses ? line.append(line.front()) : line.resize(std::min<qsizetype>(line.size(), 2));
    const MarkStyle used{
        .ink = Ink::Purple, .size = encloses ? 1.1 : 0.7, .strength = encloses ? 0.75 : 0.4};
    return {qt(outline.name),
            outline.isUnused ? MarkStyle{.ink = Ink::Faint, .dash = Dash::Dashed, .strength = 0.7}
                             : used,
            line, Role::Shapes};
}

/// Of many, an even sample.
Segments voteLines(const StepResult& step, const PlanePoints& points, const RowFilter& shown) {
    constexpr std::size_t most = 600;
    Segments lines;
    for (std::size_t i = 0; i < step.votes.size(); i += step.votes.size() / most + 1) {
        if (const Vote& vote = step.votes[i]; shown(vote.against) && shown(vote.voter)) {
            lines.emplace_back(points[vote.against], points[vote.voter]);
        }
    }
    return lines;
}

/// Rings on thousands of points would bury them.
Quantity highestOf(const Quantity& all) {
    constexpr Index most = 150;
    if (all.kind != Quantity::Kind::Amount ||
        std::ranges::count_if(all.values, [](double value) { return value > 0; }) <= 2 * most) {
        return all;
    }
    const auto valueAt = [&](Index i) { return all.values[i]; };
    Indices order = indexRange(0, std::ssize(all.rows));
    std::ranges::nth_element(order, order.begin() + most, std::greater(), valueAt);
    order.resize(most);
    return {all.kind, fmt::format("{} (the {} highest)", all.name, most), picked(all.rows, order),
            transformed(order, valueAt)};
}

} // namespace

bool isCleaning(const PanelResult& result, std::size_t step) {
    return findSampler(result.recipe.steps[step].id).traits.family == Family::Cleaning;
}

std::vector<Mark> reasonsBeneath(const PanelResult& result, const PlanePoints& points,
                                 const RowFilter& shown) {
    std::vector<Mark> marks = transformed(result.outlines, outlineMark);
    for (std::size_t i = 0; i < result.recipe.steps.size(); ++i) {
        if (const Segments lines = voteLines(result.resampling.steps[i], points, shown);
            !lines.empty()) {
            marks.push_back(isCleaning(result, i)
                                ? Mark{"Vote against",
                                       {.ink = Ink::Purple, .strength = 0.7},
                                       lines,
                                       Role::Votes}
                                : Mark{"To its stand-in",
                                       {.ink = Ink::Majority, .size = 0.7, .strength = 0.25},
                                       lines,
                                       Role::Covers});
        }
    }
    return marks;
}

LayeredMarks reasonsAbove(const PanelResult& result, const PlanePoints& points,
                          const RowFilter& shown, bool withQuantities) {
    LayeredMarks marks;
    Points rings;
    Segments links;
    for (std::size_t i = 0; i < result.recipe.steps.size(); ++i) {
        const StepResult& step = result.resampling.steps[i];
        for (const Index row : isCleaning(result, i) ? step.removed : Indices()) {
            if (shown(row)) {
                rings.push_back(points[row]);
            }
        }
        for (const std::array<Index, 2>& link : step.links) {
            if (shown(link[0]) && shown(link[1])) {
                links.emplace_back(points[link[0]], points[link[1]]);
            }
        }
        const auto explaining =
            std::ranges::find(step.quantities, step.explainedBy, &Quantity::name);
        if (withQuantities && explaining != step.quantities.end()) {
            for (Mark& mark : quantityMarks(highestOf(*explaining), points, 2.4)) {
                marks.emplace_back(Layer::Reasons, std::move(mark));
            }
        }
    }
    if (!links.empty()) {
        marks.push_back(
            {Layer::Reasons, {"Link", {.ink = Ink::Purple, .size = 1.8}, links, Role::Links}});
    }
    if (!rings.empty()) {
        marks.push_back({Layer::Reasons,
                         {"Cleaned away",
                          {.ink = Ink::Purple, .symbol = Symbol::Ring, .size = 1.6},
                          rings,
                          Role::Cleaned}});
    }
    return marks;
}

LayeredMarks roundMarks(const Workspace& workspace, const RoundInPlane& round,
                        const PlanePoints& points) {
    LayeredMarks marks;
    if (!round.made.empty()) {
        marks.push_back(
            {Layer::Synthetic,
             {"Made for this round", pointLook(Ink::Synthetic, 0.8), asPoints(round.made)}});
    }
    for (Mark& mark :
         quantityMarks({Quantity::Kind::Amount, "weight in this round", round.rows, round.weights},
                       points, 3.2)) {
        mark.role = Role::RoundWeights;
        marks.emplace_back(Layer::Reasons, std::move(mark));
    }
    marks.push_back({Layer::Boundary,
                     {"Boundary so far",
                      {.size = 1.3},
                      regionAbove(workspace, round.soFar, 0),
                      Role::Boundary}});
    return marks;
}

} // namespace ballast
