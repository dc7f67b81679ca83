#include "core/scene/scene_tables.h"

#include "core/base/lists.h"

namespace ballast {
namespace {

void forEachTable(Scene& scene, const std::function<void(SharedTable&)>& visit) {
    forEachData(scene, [&](DataSpec& data) {
        for (SharedTable* const table : {std::get_if<SharedTable>(&data.source), &data.testTable}) {
            if (table && *table) {
                visit(*table);
            }
        }
        for (SharedTable& table : data.givenTables) {
            if (table) {
                visit(table);
            }
        }
    });
}

} // namespace

void forEachData(Scene& scene, const std::function<void(DataSpec&)>& visit) {
    visit(scene.data);
    for (LessonStep& step : scene.lesson.steps) {
        if (step.setup) {
            visit(step.setup->data);
        }
    }
    for (auto& [step, response] : scene.lesson.responses) {
        if (response.reachedWith) {
            visit(response.reachedWith->data);
        }
    }
    std::ranges::for_each(scene.figure.moreData, visit);
}

std::vector<SharedTable> tablesOf(Scene scene) {
    std::vector<SharedTable> tables;
    forEachTable(scene, [&](const SharedTable& table) {
        if (!contains(tables, table)) {
            tables.push_back(table);
        }
    });
    return tables;
}

void replaceTable(Scene& scene, const SharedTable& old, const SharedTable& table) {
    forEachTable(scene, [&](SharedTable& own) { own = own == old ? table : own; });
}

Permissions permissionsOf(const Scene& scene) {
    Permissions most = Permissions::all;
    for (const SharedTable& table : tablesOf(scene)) {
        most &= table->permissions;
    }
    return most;
}

} // namespace ballast
