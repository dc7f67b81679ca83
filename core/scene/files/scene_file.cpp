#include "core/scene/files/scene_file.h"

#include "core/base/limits.h"
#include "core/io/json.h"
#include "core/scene/files/figure_json.h"
#include "core/scene/files/lesson_json.h"
#include "core/scene/files/migrate.h"
#include "core/scene/files/setup_json.h"

#include <algorithm>

namespace ballast {
namespace {

Scene sceneFromJson(const JsonField& json, KnownTables known) {
    Scene scene{setupFromJson(json, known)};
    scene.lesson = lessonFromJson(json, scene, known);
    scene.figure = figureFromJson(json["figure"], known);
    return scene;
}

std::string_view withoutByteOrderMark(std::string_view bytes) {
    return bytes.substr(bytes.starts_with("\ufeff") ? 3 : 0);
}

} // namespace

bool looksLikeScene(std::string_view bytes) {
    const std::string_view start = trimmed(withoutByteOrderMark(bytes));
    return start.starts_with('{') && trimmed(start.substr(1)).starts_with('"');
}

std::string writeScene(const Scene& scene, std::vector<SharedTable> elsewhere) {
    KnownTables known = std::move(elsewhere);
    QJsonObject json = setupToJson(scene, known);
    json["ballast"] = sceneFormat;
    json["lesson"] = lessonToJson(scene.lesson, known);
    json["figure"] = figureToJson(scene.figure, known);
    // Indented, each cell of a table would take a line of its own.
    std::string text = QJsonDocument(json)
                           .toJson(known.empty() ? QJsonDocument::Indented : QJsonDocument::Compact)
                           .toStdString();
    if (std::ssize(text) > limits::fileBytes) {
        throw InputError("the scene would be larger than the limit of {} MiB, and could not be "
                         "opened again",
                         limits::fileBytes >> 20);
    }
    return text;
}

Scene readScene(std::string_view bytes, std::vector<SharedTable> elsewhere) {
    bytes = withoutByteOrderMark(bytes);
    QJsonParseError failure{};
    const QJsonDocument document =
        QJsonDocument::fromJson(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)), &failure);
    if (failure.error != QJsonParseError::NoError) {
        throw InputError("the scene is damaged or cut short: {} at byte {}",
                         failure.errorString().toStdString(), failure.offset);
    }
    const QJsonValue format = document.object().value("ballast");
    if (format.isUndefined()) {
        throw InputError("this is JSON, but not a Ballast scene; save a table as CSV");
    }
    if (format.toDouble() > sceneFormat) {
        throw InputError(
            "the scene has format {}, from a newer Ballast; this one reads up to format {}",
            format.toDouble(), sceneFormat);
    }
    try {
        return sceneFromJson({migrate(document.object()), ""}, std::move(elsewhere));
    } catch (const InputError& error) {
        throw InputError("the scene is damaged: {}", error.what());
    }
}

} // namespace ballast
