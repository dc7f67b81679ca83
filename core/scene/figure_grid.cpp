#include "core/scene/figure_grid.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/evaluate/grid.h"
#include "core/scene/scene_sliders.h"

#include <algorithm>

namespace ballast {
namespace {

using SideKind = GridSide::Kind;

Scene withData(Scene scene, Index data) {
    if (data > 0) {
        scene.data = scene.figure.moreData[data - 1];
        // It is a part of another plane.
        scene.view.reset();
    }
    scene.figure.moreData.clear();
    scene.lesson = {};
    return scene;
}

RecipeParameter parameterCalled(const Scene& scene, const std::string& key) {
    std::vector<std::string> keys;
    for (const Parameter* const own : {&seedParameter(), &stageParameter()}) {
        if (key == keys.emplace_back(own->key)) {
            return {key, {}, own};
        }
    }
    for (const SceneSlider& slider : slidersOf(scene)) {
        if (slider.entry.isCalled(key)) {
            return slider.entry;
        }
        if (!contains(keys, slider.entry.key)) {
            keys.push_back(slider.entry.key);
        }
    }
    throw InputError("a grid cannot vary {}; choose from data, method, {}", inQuotes(key),
                     joined(keys));
}

GridSide sideOf(const Scene& scene, const std::string& text) {
    if (text.empty()) {
        return {};
    }
    if (text == varying::data) {
        return {SideKind::Data, std::ssize(scene.figure.moreData) + 1};
    }
    if (text == varying::method) {
        return {SideKind::Method, std::ssize(scene.panels)};
    }
    const RecipeParameter entry = parameterCalled(scene, keyOf(text));
    GridSide side{SideKind::Setting, 0, keyOf(text), parseAxis(entry, text, 3).values};
    if (side.values.empty()) {
        throw InputError("a grid needs values, as in {0}=1,2,3 or {0}=1:100", side.key);
    }
    side.count = std::ssize(side.values);
    for (const Value& value : side.values) {
        if (entry.parameter == &stageParameter()) {
            // A stage has a title of its own.
            side.headings.emplace_back();
            continue;
        }
        side.headings.push_back(entry.parameter == &classifierChoice()
                                    ? findType(Part::Classifier, std::get<std::string>(value)).name
                                    : entry.describe(value));
    }
    return side;
}

/// Gives the data sets or the methods a side, if there are several and they have none.
void findSide(const GridSide& wanted, GridSide& usual, GridSide& other) {
    if (wanted.count == 1 || usual.kind == wanted.kind || other.kind == wanted.kind) {
        return;
    }
    if (usual.kind != SideKind::Nothing && other.kind != SideKind::Nothing) {
        throw InputError("a grid has two sides, and there is none left for the {} {}", wanted.count,
                         wanted.kind == SideKind::Data ? "data sets" : "methods");
    }
    (usual.kind == SideKind::Nothing ? usual : other) = wanted;
}

/// In every panel that has the parameter.
void vary(Scene& scene, const GridSide& side, Index place) {
    if (side.kind != SideKind::Setting) {
        return;
    }
    const Value& value = side.values[place];
    if (side.key == seedParameter().key) {
        scene.seed = static_cast<Seed>(std::get<double>(value));
    } else if (side.key == stageParameter().key) {
        scene.stage = static_cast<MethodStage>(std::get<double>(value) - 1);
    }
    for (const SceneSlider& slider : slidersOf(scene)) {
        if (!slider.entry.isCalled(side.key)) {
            continue;
        }
        if (!allows(*slider.entry.parameter, value)) {
            throw InputError("{} must be {}, not {}", side.key,
                             describeAllowed(*slider.entry.parameter), formatValue(value));
        }
        slider.set(scene, value);
    }
}

} // namespace

FigureGrid gridOf(const Scene& scene) {
    FigureGrid grid{sideOf(scene, scene.figure.gridRows), sideOf(scene, scene.figure.gridColumns)};
    if (grid.isTable() && grid.rows.kind == grid.columns.kind &&
        grid.rows.key == grid.columns.key) {
        throw InputError("the rows and the columns of a grid must vary different things");
    }
    findSide(sideOf(scene, varying::data), grid.rows, grid.columns);
    findSide(sideOf(scene, varying::method), grid.columns, grid.rows);
    if (grid.rows.count * grid.columns.count > mostCells) {
        throw InputError("a grid of {} by {} has more than the {} panels that a figure can hold",
                         grid.rows.count, grid.columns.count, mostCells);
    }
    std::map<std::pair<Index, Index>, Index> made;
    for (Index cell = 0; cell < grid.rows.count * grid.columns.count; ++cell) {
        const Index row = cell / grid.columns.count;
        const Index column = cell % grid.columns.count;
        const auto placeOf = [&](SideKind kind) {
            return (grid.rows.kind == kind ? row : 0) + (grid.columns.kind == kind ? column : 0);
        };
        const auto [known, isNew] =
            made.try_emplace({grid.rows.kind == SideKind::Method ? 0 : row,
                              grid.columns.kind == SideKind::Method ? 0 : column},
                             std::ssize(grid.scenes));
        if (isNew) {
            Scene& own = grid.scenes.emplace_back(withData(scene, placeOf(SideKind::Data)));
            vary(own, grid.rows, row);
            vary(own, grid.columns, column);
        }
        grid.places.push_back({known->second, placeOf(SideKind::Method), placeOf(SideKind::Data)});
    }
    return grid;
}

} // namespace ballast
