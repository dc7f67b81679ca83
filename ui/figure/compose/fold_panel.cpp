#include "ui/figure/compose/fold_panel.h"

#include "ui/figure/model/boundary_marks.h"

namespace ballast {

void showFold(const FirstFold& fold, const Scene& scene, const Workspace& workspace,
              const Backdrop& backdrop, FixedThreshold threshold, FigurePanel& panel) {
    if (fold.rows.empty()) {
        panel.notes.push_back(
            Note::info("a fold is drawn only for two classes with two features or more, and "
                       "enough points to hold some out"));
        return;
    }
    const double cut = fold.decision.at(threshold).cut;
    std::map<Ink, Points> training;
    std::map<Ink, Points> heldOut;
    Points missed;
    for (const FirstFold::Row& row : fold.rows) {
        const QPointF place(row.place[0], row.place[1]);
        const Ink side = row.isMinority ? Ink::Minority : Ink::Majority;
        (row.score ? heldOut[side] : training[row.isSynthetic ? Ink::Synthetic : side])
            .push_back(place);
        if (row.score && row.isMinority && *row.score <= cut) {
            missed.push_back(place);
        }
    }
    const std::size_t tested = heldOut[Ink::Minority].size();
    const QString finds = QString("finds %1 of %2").arg(tested - missed.size()).arg(tested);
    panel.subtitle = finds + " held out";
    panel.fullSubtitle = finds + " minority points that it was not trained on";
    panel.verdicts.clear();

    // A toy's fresh sample is far larger than its data, and would hide it.
    const bool crowded =
        heldOut[Ink::Majority].size() > std::max<std::size_t>(training[Ink::Majority].size(), 1000);
    const double size = crowded ? 0.4 : 1;
    const double strength = crowded ? 0.5 : 1;
    panel.marks.clear();
    const auto add = [&](Layer layer, Mark mark) {
        const auto* const points = std::get_if<Points>(&mark.geometry);
        if (scene.shows(layer) && (!points || !points->empty())) {
            mark.layer = layer;
            panel.marks.push_back(std::move(mark));
        }
    };
    const Region border = regionAbove(workspace, fold.onPlane, cut);
    add(Layer::Shading, sideMark(border, {.ink = Ink::Minority, .strength = 0.13}));
    add(Layer::Majority, {backdrop.majority.legend, pointLook(Ink::Majority, 0.8),
                          training[Ink::Majority], Role::Majority});
    add(Layer::Boundary,
        {workspace.showsSlice() ? "Boundary (slice)" : "Boundary", {}, border, Role::Boundary});
    // Larger, so that a copy shows behind its original.
    add(Layer::Synthetic,
        {"Synthetic", pointLook(Ink::Synthetic, 1.5), training[Ink::Synthetic], Role::Synthetic});
    add(Layer::Minority, {backdrop.minority.legend, pointLook(Ink::Minority),
                          training[Ink::Minority], Role::Minority});
    add(Layer::Majority,
        {"Held-out majority",
         {.ink = Ink::Blue, .size = crowded ? 0.6 : 0.9, .strength = strength, .hollow = true},
         heldOut[Ink::Majority],
         Role::HeldOut});
    add(Layer::Minority, {"Held-out minority",
                          {.ink = Ink::Minority,
                           .symbol = Symbol::Triangle,
                           .size = 2.5 * size,
                           .strength = strength,
                           .hollow = true},
                          heldOut[Ink::Minority],
                          Role::HeldOut});
    add(Layer::Minority,
        {"Missed", {.symbol = Symbol::Ring, .size = 3.5 * size}, missed, Role::Missed});
}

} // namespace ballast
