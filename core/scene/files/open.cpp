#include "core/scene/files/open.h"

#include "core/io/files.h"
#include "core/io/readers/decode_text.h"
#include "core/io/readers/read_table.h"
#include "core/scene/files/component_text.h"
#include "core/scene/files/embedded_scene.h"
#include "core/scene/files/scene_file.h"
#include "core/scene/scene_tables.h"

namespace ballast {
namespace {

template <typename Work>
auto blaming(const std::string& name, Work work) {
    try {
        return work();
    } catch (const UnknownEncoding& error) {
        throw UnknownEncoding("{}: {}", name, error.what());
    } catch (const InputError& error) {
        throw InputError("{}: {}", name, error.what());
    }
}

Scene restricted(Scene scene, Permissions permissions) {
    for (const SharedTable& table : tablesOf(scene)) {
        if (permissions != table->permissions) {
            const auto copy = std::make_shared<Table>(*table);
            copy->permissions = permissions;
            replaceTable(scene, table, copy);
        }
    }
    return scene;
}

} // namespace

Opened openBytes(std::string bytes, const std::string& name, const Dialect& dialect,
                 const Progress& progress, Permissions permissions) {
    return blaming(name, [&]() -> Opened {
        if (looksLikeScene(bytes) || fileExtension(name) == "ballast") {
            return {restricted(readScene(bytes), permissions), true, true,
                    std::hash<std::string>()(bytes)};
        }
        if (looksLikeFigure(bytes)) {
            return {restricted(readEmbeddedScene(bytes), permissions), true};
        }
        Table table = readTable(std::move(bytes), dialect, progress);
        table.name = fileName(name);
        table.permissions = permissions;
        return {Scene{{tableData(std::make_shared<const Table>(std::move(table)))}}};
    });
}

SharedTable openSecondTable(const std::string& path, Dialect dialect, const Progress& progress) {
    // These pick the training table out of its file.
    dialect.sheet = dialect.member = std::nullopt;
    const Opened opened = openData(path, dialect, progress);
    if (opened.isWhole || opened.scene.data.toy()) {
        throw InputError("{}: a table is needed here, and this is a scene or a toy", path);
    }
    return std::get<SharedTable>(opened.scene.data.source);
}

Opened openData(const std::string& data, const Dialect& dialect, const Progress& progress) {
    constexpr std::string_view toyPrefix = "toy:";
    if (data.starts_with(toyPrefix)) {
        return {Scene{{toyData(parseToy(data.substr(toyPrefix.size())))}}};
    }
    const std::string name = data == "-" ? "standard input" : data;
    return openBytes(blaming(name, [&] { return readFile(data); }), name, dialect, progress,
                     permissionsFrom(data));
}

} // namespace ballast
