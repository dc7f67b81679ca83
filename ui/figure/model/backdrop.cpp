#include "ui/figure/model/backdrop.h"

#include "core/base/lists.h"
#include "ui/figure/model/captions.h"
#include "ui/figure/model/framing.h"
#include "ui/figure/model/projection_marks.h"
#include "ui/figure/model/stacks.h"

namespace ballast {
namespace {

template <typename Belongs>
ClassPoints pointsWhere(Belongs belongs, const Points& real, QString legend, MarkStyle look) {
    ClassPoints one{std::move(legend), look, {}, {}};
    for (Index i = 0; i < std::ssize(real); ++i) {
        if (belongs(i)) {
            one.points.push_back(real[i]);
        }
    }
    one.counts = stackCounts(one.points);
    return one;
}

ClassPoints pointsOfSide(const Workspace& workspace, const Points& real, bool minority) {
    return pointsWhere([&](Index row) { return workspace.working.isMinority(row) == minority; },
                       real, describeSide(workspace, minority),
                       pointLook(minority ? Ink::Minority : Ink::Majority));
}

} // namespace

Backdrop::Backdrop(const Workspace& workspace)
    : data(workspace), minority(pointsOfSide(workspace, data.real, true)),
      majority(pointsOfSide(workspace, data.real, false)), truth(Truth::of(workspace)) {
    const Dataset& working = workspace.working;
    for (const NamedClass& one : working.apart) {
        classes.push_back(pointsWhere([&](Index row) { return working.labels[row] == one.label; },
                                      data.real, describeClass(one.name),
                                      classLook(classes.size())));
    }
    std::vector<const ClassPoints*> groups{&majority, &minority};
    if (!classes.empty()) {
        groups = transformed(classes, [](const ClassPoints& one) { return &one; });
    }
    const bool isOwnData = workspace.table->format != Table::generated;
    if (isOwnData && workspace.spec.edits.empty() && workspace.plane.axes.cols() > 1) {
        bulk = bulkOf(transformed(groups, [](const ClassPoints* one) { return &one->points; }));
    }
    for (const ClassPoints* const one : bulk ? groups : std::vector<const ClassPoints*>()) {
        outliers.push_back({"Beyond the edge",
                            {.ink = one->look.ink, .size = 1.6},
                            within(one->points, *bulk, false),
                            Role::Outliers});
    }
    framed = inBulk(data.real);
    box = fitView(framed, {});
    priorRoom = roomForPrior(workspace, data.real);
    if (isOwnData && workspace.plane.features.empty()) {
        loadings = loadingMarks(workspace, box);
    }
}

Points Backdrop::inBulk(const Points& points) const {
    return bulk ? within(points, *bulk) : points;
}

} // namespace ballast
