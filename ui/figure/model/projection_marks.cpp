#include "ui/figure/model/projection_marks.h"

#include "core/tables/workspace.h"
#include "ui/figure/model/qt_text.h"

namespace ballast {
namespace {

/// The longest of each column, the longest first. One that ends by a longer one is left out.
Labels strongestLoadings(const Workspace& workspace) {
    constexpr std::size_t most = 6;
    const Matrix loadings = workspace.loadings();
    Labels all;
    for (const Field& field : workspace.selection.data.schema->fields) {
        const Index j =
            std::ranges::max(field.features, {}, [&](Index i) { return loadings.row(i).norm(); });
        all.push_back({{loadings(j, 0), loadings(j, 1)},
                       qt(workspace.selection.features[j].name).simplified().left(28),
                       true});
    }
    std::ranges::stable_sort(all, std::greater(),
                             [](const Label& label) { return QLineF({}, label.at).length(); });
    Labels shown;
    for (const Label& label : all) {
        const auto isNear = [&](const Label& other) {
            return QLineF(other.at, label.at).length() < 0.12;
        };
        if (shown.size() < most && QLineF({}, label.at).length() > 0.2 &&
            std::ranges::none_of(shown, isNear)) {
            shown.push_back(label);
        }
    }
    return shown;
}

} // namespace

std::vector<Mark> loadingMarks(const Workspace& workspace, const ViewBox& box) {
    Labels names = strongestLoadings(workspace);
    const double extent = std::min(box.right - box.left, box.top - box.bottom);
    double scale = 0.5 * extent;
    for (const Label& name : names) {
        scale =
            std::min({scale, 0.9 * std::abs((name.at.x() > 0 ? box.right : box.left) / name.at.x()),
                      0.9 * std::abs((name.at.y() > 0 ? box.top : box.bottom) / name.at.y())});
    }
    Segments arrows;
    for (Label& name : names) {
        name.at *= std::max(scale, 0.15 * extent);
        const QLineF shaft({}, name.at);
        arrows.push_back(shaft);
        for (const double turn : {155, -155}) {
            arrows.push_back(
                QLineF::fromPolar(0.022 * extent, shaft.angle() + turn).translated(name.at));
        }
    }
    if (arrows.empty()) {
        return {};
    }
    return {{"Loadings", {.ink = Ink::Slate, .size = 1.1}, arrows, Role::Loadings},
            {{}, {.ink = Ink::Slate}, names}};
}

std::vector<Mark> misdrawnMarks(const Workspace& workspace, const Points& real,
                                const Indices& rows) {
    std::vector<Mark> marks;
    for (const bool minority : {false, true}) {
        Points points;
        for (const Index row : rows) {
            if (workspace.working.isMinority(row) == minority) {
                points.push_back(real[row]);
            }
        }
        if (!points.empty()) {
            marks.push_back({"Misdrawn",
                             {.symbol = Symbol::Ring,
                              .size = minority ? 1.7 : 1.15,
                              .strength = minority ? 0.8 : 0.55},
                             points,
                             Role::Misdrawn});
        }
    }
    return marks;
}

QStringList describeMisdrawn(const Workspace& workspace, const Indices& rows) {
    if (rows.empty()) {
        return {"Picture and model agree on every real point", "None misdrawn"};
    }
    const Dataset& data = workspace.working;
    const Index minority =
        std::ranges::count_if(rows, [&](Index row) { return data.isMinority(row); });
    const std::string all = fmt::format("{} of {} points", rows.size(), data.points.rows());
    const std::string sides =
        data.keepsClassesApart()
            ? all
            : fmt::format("{} of {} minority and {} of {} majority points", minority,
                          data.minorityCount(), std::ssize(rows) - minority, data.majorityCount());
    return {qt("Picture and model disagree on " + sides), qt("Misdrawn: " + sides),
            qt("Misdrawn: " + all), qt(fmt::format("{} misdrawn", rows.size()))};
}

} // namespace ballast
