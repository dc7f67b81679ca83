#include "ui/figure/export/mark_words.h"

#include "ui/figure/export/page_device.h"
#include "ui/figure/page/page_layout.h"
#include "ui/figure/paint/paint_marks.h"

#include <QPainter>

namespace ballast {
namespace {

/// By role. A mark may lie outside the view, or be one that paper leaves out.
std::map<Role, MarkStyle> visibleLooks(const Page& page, const PageLayout& layout) {
    std::map<Role, MarkStyle> looks;
    for (std::size_t i = 0; i < page.cells.size(); ++i) {
        const std::vector<Mark>& marks = page.cells[i].panel.marks;
        for (const Mark& mark : marks) {
            if (mark.role == Role::Other || looks.contains(mark.role)) {
                continue;
            }
            ProofDevice proof;
            QPainter painter(&proof);
            paintMarks(painter, marks, layout.cells[i].panel.frame, page.style, nullptr,
                       [&](const Mark& one) { return &one == &mark; });
            if (proof.inked) {
                looks[mark.role] = mark.look;
            }
        }
    }
    return looks;
}

std::map<Role, std::string> meaningsOf(const MarkFacts& facts) {
    return {
        {Role::Minority, "{shapes} are the minority"},
        {Role::Majority, "{shapes} are the majority"},
        {Role::Class, "each class has a colour and a shape"},
        {Role::Synthetic, "{shapes} are synthetic"},
        {Role::SyntheticOfClass, "hollow points are synthetic"},
        {Role::Removed, facts.classesApart ? "{shapes} in a class's colour were removed"
                                           : "hollow points were removed"},
        {Role::Cleaned, "{shapes} mark those that were cleaned away"},
        {Role::Links, "{colour} lines join linked points"},
        {Role::Votes, "thin {colour} lines lead to the neighbours that voted them out"},
        {Role::Covers, "faint lines lead to the kept points that stand in for them"},
        {Role::Shapes, "{colour} lines and outlines show what the method went by"},
        {Role::RoundWeights,
         "{shapes} mark the points that the round's tree saw, larger for more weight"},
        {Role::Centres, "{colour} {shapes} are cluster centres"},
        {Role::Prior,
         "{colour} {shapes} are the prior points, whose place does not affect the result"},
        {Role::Pulled, "{colour} lines join pairs that are pulled together"},
        {Role::Pushed, "{colour} lines join pairs that are pushed apart"},
        {Role::Ellipse, "the ellipse lies at a learned distance of 1 from the minority's mean"},
        {Role::Transport, "thin lines lead from prior points to their synthetic points"},
        {Role::Parents, "thin lines join parents"},
        {Role::Boundary,
         "the {colour} line is the boundary of {classifier} after resampling" +
             std::string(facts.slice ? "; it is the slice through this plane" : "")},
        {Role::Margin, "dotted lines are the SVM's margins"},
        {Role::BoundaryBefore, "the {colour} line is the boundary before"},
        {Role::Bands, "the shading goes in even steps of the classifier's probability or score"},
        {Role::Best, "the dashed {colour} line is the best possible boundary at that threshold"},
        {Role::Density,
         "the {colour} contours hold 50% and 90% of the minority's true distribution"},
        {Role::OtherSamples,
         "faint {colour} lines are the boundaries from other samples of the same size"},
        {Role::Unseen, "small pale points are a fresh sample"},
        {Role::Missed, "{colour} {shapes} mark unseen minority points that were missed"},
        {Role::FalseAlarms, "{colour} {shapes} mark false alarms"},
        {Role::Regions, "each region is shaded like the class that it is given to"},
        {Role::Misdrawn,
         "points marked with {shapes} are drawn on another side than the model gives them"},
        {Role::Loadings, "arrows show how the named columns correlate with the axes"},
        {Role::Means,
         "the large ring is the minority's mean, and a large cross that of the synthetic points"},
        {Role::HeldOut, "one fold is shown, and hollow points were held out of it"},
        {Role::StillMissed, "{colour} {shapes} mark minority points that the classifier misses"},
        {Role::Shares, "heavy lines lead to the real points that one synthetic point draws on"},
        {Role::Unpulled, "hollow {shapes} are where some points would be without the margin term, "
                         "and arrows show its pull"},
        {Role::Outliers, "arrowheads at the edge point to outliers beyond it"},
        {Role::StackCounts, "×n marks n points in one place"}};
}

} // namespace

std::string describeMarks(const Page& page, const MarkFacts& facts) {
    const std::map<Role, std::string> meanings = meaningsOf(facts);
    const PageLayout layout = layOutPage(page);
    const std::map<Role, MarkStyle> looks = visibleLooks(page, layout);
    std::vector<std::string> parts;
    for (const auto& [role, look] : looks) {
        const auto shapeOf = [&](Role other) {
            return looks.contains(other) ? std::optional(looks.at(other).symbol) : std::nullopt;
        };
        // Where two kinds of point have one shape, only the colour tells them apart.
        const bool shared =
            role >= Role::Minority && role <= Role::Synthetic &&
            std::ranges::count(std::array{Role::Minority, Role::Majority, Role::Synthetic},
                               look.symbol, shapeOf) > 1;
        const std::string colour = nameOfColour(page.style.colour(
            {.ink = look.ink, .strength = std::max(look.strength, 0.5), .colour = look.colour}));
        const std::string shapes(symbolChoices.at(static_cast<std::size_t>(look.symbol)).label);
        parts.push_back(
            fmt::format(fmt::runtime(meanings.at(role)), fmt::arg("colour", colour),
                        fmt::arg("shapes", shared ? fmt::format("{} {}", colour, shapes) : shapes),
                        fmt::arg("classifier", facts.classifier)));
    }
    if (std::ranges::any_of(layout.cells,
                            [](const CellLayout& cell) { return cell.inset.has_value(); })) {
        parts.emplace_back("the inset magnifies the boxed part");
    }
    return parts.empty() ? "" : capitalised(joined(parts, "; ")) + '.';
}

} // namespace ballast
