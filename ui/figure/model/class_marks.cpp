#include "ui/figure/model/class_marks.h"

namespace ballast {

LayeredMarks classMarks(const Backdrop& backdrop, const PanelResult* result,
                        const PlanePoints& points) {
    struct Fates {
        Points real;
        Points synthetic;
        Points removed;
    };
    std::vector<Fates> fates(backdrop.classes.size());
    // A result may lag behind the backdrop, and be of data with other classes.
    const bool fits = result && result->workspace->working.apart.size() == fates.size();
    for (Index row = 0; fits && row < points.rows(); ++row) {
        const Dataset& data = result->workspace->working;
        Fates& own = fates[data.placeOf(result->resampling.labelOf(data, row))];
        Points& kept = row < std::ssize(points.real) ? own.real : own.synthetic;
        (result->resampling.isRemoved(row) ? own.removed : kept).push_back(points[row]);
    }
    LayeredMarks back;
    LayeredMarks front;
    for (std::size_t place = 0; place < fates.size(); ++place) {
        const ClassPoints& one = backdrop.classes[place];
        const Layer layer = place == 0 ? Layer::Majority : Layer::Minority;
        // Hollow symbols stand for synthetic points here.
        const MarkStyle crossed{.ink = one.look.ink, .symbol = Symbol::Cross};
        MarkStyle hollow = one.look;
        hollow.size = 0.8;
        hollow.hollow = true;
        if (!fates[place].removed.empty()) {
            back.insert(back.begin(),
                        {layer, {"Removed", crossed, fates[place].removed, Role::Removed}});
        }
        (place == 0 ? back : front)
            .push_back(
                {layer,
                 {one.legend, one.look, fits ? fates[place].real : one.points, Role::Class}});
        if (!fates[place].synthetic.empty()) {
            back.push_back(
                {Layer::Synthetic, {{}, hollow, fates[place].synthetic, Role::SyntheticOfClass}});
        }
    }
    if (std::ranges::any_of(fates, [](const Fates& own) { return !own.synthetic.empty(); })) {
        back.push_back(
            {Layer::Synthetic,
             {"Synthetic (hollow)", {.symbol = Symbol::Triangle, .hollow = true}, Points()}});
    }
    back.insert(back.end(), front.begin(), front.end());
    return back;
}

} // namespace ballast
