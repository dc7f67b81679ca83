#include "core/scene/files/embedded_scene.h"

#include "core/scene/files/columns_in_use.h"
#include "core/scene/files/scene_file.h"
#include "core/scene/scene_tables.h"

#include <QByteArray>

namespace ballast {
namespace {

constexpr std::string_view sceneMark = "ballast-scene:\n";
constexpr std::string_view settingsMark = "ballast-settings:\n";

/// A GIF's comment comes in blocks, each after a byte with its length.
std::string commentOfGif(std::string_view bytes) {
    const std::size_t start = bytes.find("Made with Ballast");
    std::string comment;
    for (std::size_t at = start - 1; at < bytes.size() && bytes[at] != 0;) {
        const auto length = static_cast<unsigned char>(bytes[at]);
        comment += bytes.substr(at + 1, length);
        at += length + 1;
    }
    return comment;
}

} // namespace

EmbeddedScene embedScene(Scene scene, UsersTables tables) {
    // A lesson has solutions, answers and perhaps other tables. None of these bears on the picture.
    scene.lesson = {};
    for (Panel& panel : scene.panels) {
        panel.shelved.clear();
        panel.pickedCell.clear();
    }
    scene.figure.table = {};

    EmbeddedScene embedded{std::string(sceneMark), {}};
    if (const bool hasOwn = std::ranges::any_of(tablesOf(scene), isUsersTable);
        hasOwn && tables == UsersTables::Embedded) {
        scene = withColumnsInUse(scene);
        embedded.warnings = {
            Note::warning("whoever has the figure has {}", describeUsersTables(scene))};
    } else if (hasOwn) {
        embedded.text = settingsMark;
        scene.data.source = BlankCanvas();
        scene.data.edits = {};
        scene.data.testTable.reset();
        scene.data.givenTables.clear();
        scene.figure.moreData.clear();
    }
    const QByteArray encoded = QByteArray::fromStdString(writeScene(scene)).toBase64();
    for (Index start = 0; start < encoded.size(); start += 96) {
        embedded.text += encoded.mid(start, 96).toStdString() + '\n';
    }
    embedded.text += '.';
    return embedded;
}

bool looksLikeFigure(std::string_view bytes) {
    return bytes.starts_with("%PDF-") || bytes.starts_with("\x89PNG") ||
           bytes.starts_with("GIF89a") || bytes.starts_with("% Made with Ballast") ||
           (bytes.starts_with('<') && bytes.substr(0, 1000).find("<svg") != std::string_view::npos);
}

Scene readEmbeddedScene(std::string_view bytes) {
    const std::string comment = bytes.starts_with("GIF") ? commentOfGif(bytes) : "";
    bytes = comment.empty() ? bytes : comment;
    // Without the line's end, which an editor may have changed.
    const std::size_t mark = bytes.find(trimmed(sceneMark));
    if (mark == std::string_view::npos) {
        throw InputError("{}", bytes.find(trimmed(settingsMark)) == std::string_view::npos
                                   ? "this is a picture, and holds no Ballast scene"
                                   : "this figure holds its settings but not its data, which was "
                                     "not embedded (--embed-data yes)");
    }
    const std::string_view rest = bytes.substr(mark + trimmed(sceneMark).size());
    // Decoding passes over line ends and comment signs.
    return readScene(QByteArray::fromBase64(
                         QByteArray::fromStdString(std::string(rest.substr(0, rest.find('.')))))
                         .toStdString());
}

} // namespace ballast
