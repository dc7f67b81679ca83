#pragma once

#include "core/io/readers/read_table.h"
#include "core/pipeline/resample.h"
#include "core/report/resampled_csv.h"
#include "core/results/rows/resemblance.h"
#include "core/scene/files/scene_file.h"
#include "core/tables/workspace.h"

namespace ballast::test {

inline Table readWith(std::string_view reader, std::string_view bytes) {
    return reader == "libsvm"   ? readLibsvm(bytes, {})
           : reader == "arff"   ? readArff(bytes, {})
           : reader == "orange" ? readOrange(bytes, {})
           : reader == "xlsx"
               ? readXlsx(bytes, {}, {})
               : readTable(std::string(bytes), {.transpose = bytes.starts_with('~')});
}

/// Puts bytes through one reader and on to a workspace, and a small one on to SMOTE's rows. Any
/// input may be refused with InputError; none may crash, throw anything else, or give a ragged
/// table or a point that is not finite. Returns whether the input was accepted.
inline bool exercise(std::string_view reader, std::string_view bytes) {
    try {
        Scene scene;
        if (reader == "scene") {
            scene = readScene(bytes);
        } else {
            Table table = readWith(reader, bytes);
            for (const Column& column : table.columns) {
                if (column.cells.size() != table.rows()) {
                    throw std::logic_error("the table is ragged");
                }
            }
            const TextColumns categories =
                bytes.size() % 2 == 0 ? TextColumns::OneHot : TextColumns::Ignore;
            Reading reading{.categories = categories,
                            .missing =
                                bytes.size() % 3 == 0 ? MissingCells::Drop : MissingCells::Median};
            reading.classes =
                bytes.size() % 5 == 0 ? std::optional(std::vector<std::string>()) : std::nullopt;
            scene.data = tableData(std::make_shared<const Table>(std::move(table)), reading);
            scene.data.space = bytes.size() % 2 == 0 ? Space::Full : Space::Plane;
        }
        const SharedWorkspace workspace = prepare(scene.data, scene.seed);
        if (!workspace->working.points.allFinite()) {
            throw std::logic_error("a point is not finite");
        }
        if (workspace->working.points.size() < 2000) {
            const Resampling resampling = resample(workspace->working, {{{"smote"}}}, 0);
            resampledCsv(*workspace, resampling);
            compareWithReal(*workspace, resampling, NearCopies::Count);
        }
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace ballast::test
